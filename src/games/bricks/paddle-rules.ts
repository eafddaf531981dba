import type { Move, Report, Rules } from "../../core/rules.ts";
import { type Setup, SPEEDS } from "../../core/setup.ts";
import { paddleAfter, paddleUnder } from "./paddle.ts";
import type { BrickState, Court } from "./state.ts";

/** A mode with more state than the engine's adds it to what `begin` returns. */
interface PaddleRules<Cell, S extends BrickState<Cell>> extends Omit<Rules<S>, "begin"> {
  begin(setup: Setup): BrickState<Cell>;
}

function changeSpeed(court: Court<unknown>, state: BrickState<unknown>, index: number): boolean {
  const speed = SPEEDS[index];
  const tickLength = speed && court.tickLengths[speed];
  if (!state.slowest || !tickLength || tickLength === state.tickLength) return false;
  if (index < SPEEDS.indexOf(state.slowest)) state.slowest = speed;
  state.tickLength = tickLength;
  return true;
}

function applyMove(court: Court<unknown>, state: BrickState<unknown>, { kind, x }: Move): boolean {
  const { paddle, steering, target } = state;
  if (kind === "speed") return changeSpeed(court, state, x);
  if (kind === "act") return !state.balls.length && state.balls.push(court.serve(paddle)) > 0;
  if (kind === "point") {
    const left = paddleUnder(court, state, x);
    if (left === (target ?? paddle.x)) return false;
    if (court.paddleJumps) paddle.x = left;
    else state.target = left;
    return true;
  }
  if (kind === "steer" ? x === steering : kind !== "release" || (!steering && target === null)) {
    return false;
  }
  state.steering = x;
  state.target = null;
  return true;
}

/**
 * What every brick game shares: the paddle, the serve, lives and the clock.
 * `rally` is the rest: it moves the balls for one tick, and takes away those that are lost.
 */
export const paddleRules = <Cell, S extends BrickState<Cell>>(
  court: Court<Cell>,
  rally: (state: S, report: Report) => void,
): PaddleRules<Cell, S> => ({
  speeds: SPEEDS.filter((speed) => court.tickLengths[speed]),
  levels: court.levels,

  begin(setup) {
    const bricks = court.bricks(setup);
    const standing = bricks.cells.filter(Boolean).length;
    const tickLength = court.tickLengths[setup.speed] ?? 0;
    return {
      status: "ready",
      score: 0,
      time: 0,
      due: tickLength,
      clock: 0,
      ...(court.liveSpeed && { slowest: setup.speed }),
      bricks,
      standing,
      balls: court.servesAtStart ? [court.serve(court.paddle)] : [],
      paddle: { ...court.paddle },
      steering: 0,
      target: null,
      lives: Number.parseInt(setup.lives ?? court.lives, 10),
      tickLength,
    };
  },

  input(state, move) {
    const taken = applyMove(court, state, move);
    if (taken) state.due ??= state.time + state.tickLength;
    return taken;
  },

  tick(state, report) {
    state.paddle.x = paddleAfter(court, state, 1);
    if (state.balls.length) {
      state.clock += state.tickLength;
      rally(state, report);
      if (!state.balls.length && !--state.lives) state.status = "lost";
    }
    const isBusy = state.balls.length || paddleAfter(court, state, 1) !== state.paddle.x;
    state.due = isBusy ? state.time + state.tickLength : null;
  },

  carry({ status }, { stage }, { lives = court.lives }) {
    // Of two numbers, such as "7 4", the second is for a round that follows a win.
    return status === "won" ? { lives: lives.split(" ").at(-1), stage: stage + 1 } : { stage };
  },
});
