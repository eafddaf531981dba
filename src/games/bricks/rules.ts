import type { Move, Report, Rules } from "../../core/rules.ts";
import { SPEEDS } from "../../core/setup.ts";
import { fly } from "./flight.ts";
import { paddleAfter, paddleUnder } from "./paddle.ts";
import { type Ball, type BrickState, brickBox, type Court } from "./state.ts";

/** Returns true when that was the last brick. */
function strike(state: BrickState, index: number, report: Report): boolean {
  const { cells } = state.bricks;
  const hitsLeft = (cells[index] ?? 0) - 1;
  cells[index] = hitsLeft;
  state.score++;
  report(hitsLeft ? "hit" : "break", brickBox(state.bricks, index));
  if (!hitsLeft && !--state.standing) state.status = "won";
  return !state.standing;
}

/** Returns false for a ball that is lost. */
function moveBall(court: Court, state: BrickState, ball: Ball, report: Report): boolean {
  if (!state.standing) return true;
  fly(court, state, ball, 1, (what) => {
    if (what >= 0) return strike(state, what, report);
    report("bounce", ball);
    return false;
  });
  if (ball.y <= court.lostBelow) return true;
  report("crash", ball);
  return false;
}

function changeSpeed(court: Court, state: BrickState, index: number): boolean {
  const speed = SPEEDS[index];
  const tickLength = speed && court.tickLengths[speed];
  if (!state.slowest || !tickLength || tickLength === state.tickLength) return false;
  if (index < SPEEDS.indexOf(state.slowest)) state.slowest = speed;
  state.tickLength = tickLength;
  return true;
}

function applyMove(court: Court, state: BrickState, { kind, x }: Move): boolean {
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

/** The rules of every brick game. */
export const brickRules = (court: Court): Rules<BrickState> => ({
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
      state.balls = state.balls.filter((ball) => moveBall(court, state, ball, report));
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
