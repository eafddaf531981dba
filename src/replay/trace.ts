import { hash } from "../core/random.ts";
import type { Rules } from "../core/rules.ts";
import { Playback } from "./playback.ts";
import type { Replay } from "./replay.ts";

const TICKS_PER_HASH = 60;

/** Fingerprints of a replay's whole state, at every 60th tick and at its end. */
export function traceReplay(rules: Rules, replay: Replay): number[] {
  const hashes: number[] = [];
  let ticks = 0;
  const watched: Rules = {
    ...rules,
    tick(state, report) {
      rules.tick(state, report);
      if (++ticks % TICKS_PER_HASH === 0) hashes.push(hash(JSON.stringify(state)));
    },
  };
  const playback = new Playback(watched, replay);
  playback.playTo(replay.claim.time);
  return [...hashes, hash(JSON.stringify(playback.run.state))];
}
