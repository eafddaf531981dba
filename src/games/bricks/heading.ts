// A ball's heading is its lean: the sine of its angle from the vertical, negative to the left.
// Unlike an angle it needs only a square root, on which all JavaScript engines agree.
import { around, type Box, centreOf, clamp, snap } from "../../core/geometry.ts";
import { roll, type Seeded } from "../../core/random.ts";
import type { Ball } from "./state.ts";

/** 18 degrees from the horizontal. A flatter ball would take ages to come down. */
const MAX_LEAN = 0.95;
/** An upright ball could bounce on one spot for ever. */
const MIN_LEAN = 0.05;
/** The lean off the very end of the paddle: 60 degrees. */
const PADDLE_LEAN = 0.87;

export const speedOf = ({ dx, dy }: Ball): number => Math.sqrt(dx * dx + dy * dy);

/** Every change of heading goes through here. The ball keeps rising, or keeps falling. */
export function head(ball: Ball, wanted: number, speed = speedOf(ball)): Ball {
  const lean = clamp(Math.abs(wanted), MIN_LEAN, MAX_LEAN);
  ball.dx = snap((wanted < 0 ? -lean : lean) * speed);
  ball.dy = snap(Math.sign(ball.dy) * Math.sqrt(1 - lean * lean) * speed);
  return ball;
}

/** How far from the paddle's centre a ball can be and still touch it. */
const halfReach = (ball: Box, paddle: Box) => (paddle.width + ball.width) / 2;

/** A court's `rebound`: the further from the paddle's centre, the further the ball leans. */
export function aimSmoothly(ball: Ball, solid: Box, isPaddle: boolean): number {
  const offset = centreOf(ball).x - centreOf(solid).x;
  if (isPaddle) head(ball, (offset / halfReach(ball, solid)) * PADDLE_LEAN);
  return ball.dx;
}

/** A ball on the paddle, heading up and toward the middle of a field this wide. */
export function serveFrom(paddle: Box, size: number, speed: number, fieldWidth: number): Ball {
  const { x } = centreOf(paddle);
  const ball = { ...around({ x, y: paddle.y - size / 2 }, size / 2), dx: 0, dy: -1 };
  return head(ball, x > fieldWidth / 2 ? -0.3 : 0.3, speed);
}

/** Any lean to either side. */
export const anyLean = (seeded: Seeded): number => (roll(seeded, 181) - 90) / 100;

/** Sends a ball that has just bounced anywhere but back into the face that it met. */
export function scatter(seeded: Seeded, ball: Ball, metSide: boolean): void {
  const lean = anyLean(seeded);
  if (metSide && lean < 0) ball.dy = -ball.dy;
  head(ball, metSide ? Math.abs(lean) * Math.sign(ball.dx) : lean);
}
