import { type Box, centreOf, clamp, snap } from "../../../core/geometry.ts";
import { roll } from "../../../core/random.ts";
import type { Report } from "../../../core/rules.ts";
import { SECOND } from "../../../core/time.ts";
import { fly, PADDLE } from "../../bricks/flight.ts";
import { head, scatter, speedOf } from "../../bricks/heading.ts";
import type { Ball } from "../../bricks/state.ts";
import { isBreakable } from "./characters.ts";
import { court, courtFor, solidsOf } from "./court.ts";
import { damage, shatter } from "./damage.ts";
import type { CampaignBall, CampaignState } from "./state.ts";

/** An idle ball is first shaken out of its orbit, and then called back to the paddle. */
const SHAKE_AFTER = 6 * SECOND;
const RECALL_AFTER = 12 * SECOND;
const LONGEST_HOLD = 3 * SECOND;

/** Pixels per tick. Each return adds a little, up to the fortieth. */
export function speedIn({ pace, returns, effects }: CampaignState): number {
  const factor = effects["<"] ? 0.7 : effects[">"] ? 1.35 : 1;
  return (pace + Math.min(returns, 40) * 0.035) * factor;
}

/** How far from the paddle's centre a held ball can sit. */
const gripRange = (ball: Box, paddle: Box) => (paddle.width - ball.width) / 2;

/** The left edge of a ball that the paddle holds. */
export const heldAt = (ball: CampaignBall, paddle: Box): number =>
  snap(paddle.x + (1 + (ball.grip ?? 0)) * gripRange(ball, paddle));

export function letGo(ball: CampaignBall, paddle: Box): void {
  ball.x = heldAt(ball, paddle);
  ball.idle = 0;
  delete ball.grip;
}

/** Returns true if the paddle holds on to the ball. */
function meetPaddle(state: CampaignState, ball: CampaignBall): boolean {
  const { paddle, effects } = state;
  state.returns++;
  state.bouncedAt = state.clock;
  ball.idle = 0;
  if (!effects.s) return false;
  ball.grip = clamp((centreOf(ball).x - centreOf(paddle).x) / gripRange(ball, paddle), -1, 1) + 0;
  return true;
}

/** The ball has just bounced off the brick. `before` is how it came. */
function meetBrick(
  state: CampaignState,
  ball: CampaignBall,
  before: Ball,
  cell: number,
  report: Report,
) {
  const { effects } = state;
  const { cells } = state.bricks;
  const brick = cells[cell] ?? "";
  if (effects.m && brick !== "E") {
    ball.dx = before.dx;
    ball.dy = before.dy;
    shatter(state, cell, report);
  } else {
    if (brick === "@" || effects.c || (ball.idle ?? 0) > SHAKE_AFTER)
      scatter(state, ball, ball.dy === before.dy);
    if (!isBreakable(brick) || (effects.W && roll(state, 5) < 2)) report("bounce", ball);
    else if (effects["*"]) shatter(state, cell, report);
    else damage(state, cell, report);
  }
  if (cells[cell]) return;
  ball.idle = 0;
  if (effects["*"]) state.blasts.push(cell);
}

/** Returns false for a ball that is lost. */
export function moveBall(state: CampaignState, ball: CampaignBall, report: Report): boolean {
  const { paddle } = state;
  ball.idle = (ball.idle ?? 0) + state.tickLength;
  if (ball.idle > RECALL_AFTER) {
    Object.assign(ball, court.serve(paddle), { grip: 0, idle: 0 });
    report("gain", ball);
  }
  if (ball.grip !== undefined) {
    ball.x = heldAt(ball, paddle);
    if (ball.idle > LONGEST_HOLD) letGo(ball, paddle);
    return true;
  }

  const speed = speedOf(ball);
  if (Math.abs(speed - speedIn(state)) > 0.02) head(ball, ball.dx / speed, speedIn(state));
  let before = { ...ball };
  fly(courtFor(state, ball), solidsOf(state), ball, 1, (what) => {
    if (what >= 0) meetBrick(state, ball, before, what, report);
    else report("bounce", ball);
    before = { ...ball };
    return what === PADDLE && meetPaddle(state, ball);
  });
  return ball.y <= court.lostBelow;
}
