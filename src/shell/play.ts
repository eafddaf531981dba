import type { Point } from "../core/geometry.ts";
import type { InputKind } from "../core/rules.ts";
import type { Run } from "../core/run.ts";
import { fromMilliseconds } from "../core/time.ts";

/** After a stall, play moves on by no more than this past the tick that was due: 140 ms. */
const MAX_LAG = 42;

/** The rules hear the pointer's path at most this often, whatever the mouse and screen can do. */
const PATH_INTERVAL = 4;

/** A pointer that has not moved for this long has missed a frame, and is at rest: 23 ms. */
const REST = 7;

/** A run, tied to the wall clock and to a live pointer. */
export interface Play {
  run: Run;
  /** The run's time, with its fraction. */
  now: number;
  isPaused: boolean;
  /** The pointer's path since the rules last heard of it. */
  path: Point[];
  /** When the pointer counts as at rest, unless it moves again. */
  restsAt: number;
  /** Lets the time pass that has passed on the wall clock. */
  catchUp(): void;
  /** Makes a move now. Returns whether the rules took it. */
  send(kind: InputKind, x?: number, y?: number): boolean;
}

export function createPlay(run: Run): Play {
  const { state } = run;
  let wallTime = 0;

  function flush() {
    for (const { x, y } of play.path.splice(0)) {
      run.feed("point", x, y);
      play.restsAt = state.time + REST;
    }
  }

  const play: Play = {
    run,
    now: 0,
    isPaused: false,
    path: [],
    restsAt: 0,

    catchUp() {
      const before = wallTime;
      wallTime = fromMilliseconds(performance.now());
      if (state.status === "playing" && !play.isPaused) {
        play.now = Math.min(play.now + (wallTime - before), (state.due ?? state.time) + MAX_LAG);
        run.advance(Math.floor(play.now));
        if (state.time >= play.restsAt - (REST - PATH_INTERVAL)) flush();
      }
      if (state.status !== "playing") play.now = state.time;
    },

    send(kind, x, y) {
      play.catchUp();
      flush();
      return run.feed(kind, x, y);
    },
  };
  return play;
}
