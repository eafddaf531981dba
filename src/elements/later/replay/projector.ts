import type { Happening } from "../../../core/rules.ts";
import { fromMilliseconds, SECOND, toMilliseconds } from "../../../core/time.ts";
import type { Reel } from "../../../replay/reel.ts";
import type { Replay } from "../../../replay/replay.ts";
import type { Play } from "../../../shell/play.ts";

/** After a stall, a replay moves on by no more than this past the moment that it slept for. */
const MAX_LAG = SECOND / 4;

/** Takes the place of live play, so that the cabinet draws, scores and sounds a replay as any run. */
export interface Projector extends Play {
  readonly replay: Replay;
  /** How many times faster than life it runs. */
  rate: number;
  isAtEnd(): boolean;
  /** The milliseconds until there is something new to show. */
  wait(): number;
  /** Jumps to a time, in silence. That makes a new `run`. */
  seek(time: number): void;
  /** Pauses, and goes on by one tick or input. */
  step(): void;
}

export function createProjector(reel: Reel, hear: (happening: Happening) => void): Projector {
  const end = reel.replay.claim.time;
  let playback = reel.playbackAt(0);
  let isHeld = true;
  let wallTime = 0;

  function playTo(time: number) {
    projector.now = Math.min(time, end);
    playback.run.listener = hear;
    playback.playTo(Math.floor(projector.now));
  }

  /** The next tick or input, or else the next second on the clock. */
  const nextNews = () =>
    Math.min(playback.nextEvent(), (Math.floor(projector.now / SECOND) + 1) * SECOND);

  const projector: Projector = {
    replay: reel.replay,
    rate: 1,
    now: 0,
    isAtEnd: () => projector.now >= end,
    wait: () => toMilliseconds(nextNews() - projector.now) / projector.rate,
    get run() {
      return playback.run;
    },

    // At its end a replay counts as paused. So the cabinet never sees it won or lost,
    // and nothing that follows from a result, such as a best or an open gate, can happen.
    get isPaused() {
      return isHeld || projector.isAtEnd();
    },
    set isPaused(value) {
      if (projector.isPaused) wallTime = performance.now();
      isHeld = value;
    },

    // The watcher's own pointer and keys move nothing.
    get path() {
      return [];
    },
    set path(_) {},
    restsAt: 0,
    send(kind) {
      projector.catchUp();
      if (kind === "start" && projector.isAtEnd()) {
        projector.seek(0);
        isHeld = true;
      }
      return false;
    },

    catchUp() {
      const before = wallTime;
      wallTime = performance.now();
      if (projector.isPaused) return;
      const { now, rate } = projector;
      const passed = fromMilliseconds(wallTime - before);
      playTo(Math.min(now + passed * rate, nextNews() + MAX_LAG * rate));
    },
    seek(time) {
      isHeld = projector.isPaused;
      projector.now = Math.max(0, Math.min(Math.round(time), end));
      playback = reel.playbackAt(projector.now);
    },
    step() {
      isHeld = true;
      playTo(playback.nextEvent());
    },
  };
  return projector;
}
