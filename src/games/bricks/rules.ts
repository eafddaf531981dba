import type { Report, Rules } from "../../core/rules.ts";
import { fly } from "./flight.ts";
import { paddleRules } from "./paddle-rules.ts";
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

/** The rules of both classic games: a hit takes one from a brick and scores one. */
export const brickRules = (court: Court): Rules<BrickState> =>
  paddleRules(court, (state: BrickState, report) => {
    state.balls = state.balls.filter((ball) => moveBall(court, state, ball, report));
  });
