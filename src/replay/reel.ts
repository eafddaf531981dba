import type { Mode } from "../core/game.ts";
import { SECOND } from "../core/time.ts";
import { type Audited, audit } from "./audit.ts";
import { type Bookmark, Playback } from "./playback.ts";
import type { Replay } from "./replay.ts";

/** A fixed number of bookmarks bounds the memory, however long the run is. */
const BOOKMARKS = 60;
const SHORTEST_GAP = SECOND;

/** A replay that has been checked, and can be entered at any moment. */
export interface Reel extends Audited {
  playbackAt(time: number): Playback;
}

/** Checks a replay, and bookmarks it on the way. Throws a `ReplayError` for one that does not hold. */
export async function loadReel(
  given: Replay,
  loadMode: (game: string, mode: string) => Promise<Mode>,
): Promise<Reel> {
  const gap = Math.max(SHORTEST_GAP, given.claim.time / BOOKMARKS);
  const bookmarks: Bookmark[] = [];
  const audited = await audit(given, loadMode, {
    // A phone is slower than a server, and only keeps its own user waiting.
    milliseconds: 20_000,
    shift: 10,
    onProgress(playback) {
      if (playback.run.state.time >= gap * bookmarks.length) bookmarks.push(playback.bookmark());
    },
  });
  return {
    ...audited,
    playbackAt(time) {
      const from = bookmarks.findLast(({ state }) => state.time <= time);
      const playback = new Playback(audited.mode.rules, audited.replay, from);
      playback.playTo(time);
      return playback;
    },
  };
}
