import { type Box, GRAIN, overlap, snap, sweep, union } from "../../core/geometry.ts";
import { eachCellIn } from "../../core/grid.ts";
import { type Ball, type BrickState, brickBox, type Court } from "./state.ts";

/** What a ball meets: a brick's index, or one of these. */
export const WALL = -1;
export const PADDLE = -2;

interface Contact {
  time: number;
  solid: Box;
  what: number;
}

/** More bounces than this in one tick means a ball in a slot of its own size. */
const MAX_BOUNCES = 16;

/** Where a ball that meets nothing is after `time` ticks. */
export const moved = (ball: Ball, time: number): Box => ({
  x: snap(ball.x + ball.dx * time),
  y: snap(ball.y + ball.dy * time),
  width: ball.width,
  height: ball.height,
});

/** How much of the ball's edge lies against a solid when they meet. */
function sharedEdge(ball: Ball, { time, solid }: Contact): number {
  const { x, y } = overlap(moved(ball, time), solid);
  return Math.max(x, y);
}

/** The first thing that a ball meets within `duration` ticks. */
function firstContact(
  court: Court<unknown>,
  state: BrickState<unknown>,
  ball: Ball,
  duration: number,
) {
  let first: Contact | undefined;
  const consider = (solid: Box, what: number) => {
    const time = sweep(ball, ball.dx, ball.dy, solid);
    if (time > (first?.time ?? duration)) return;
    const contact = { time, solid, what };
    // At a seam two bricks are met at once, and the one that the ball overlaps more takes the hit.
    if (time !== first?.time || sharedEdge(ball, contact) > sharedEdge(ball, first))
      first = contact;
  };

  for (const wall of court.walls) consider(wall, WALL);

  const { bricks, paddle } = state;
  eachCellIn(bricks, bricks.first, union(ball, moved(ball, duration)), (index) => {
    if (bricks.cells[index]) consider(brickBox(bricks, index), index);
  });

  if (ball.dy > 0) {
    // The negative height ends the paddle's reach when the ball's centre passes its top.
    // One grain more on each side makes the very edge count.
    const height = GRAIN - ball.height / 2;
    consider({ x: paddle.x - GRAIN, y: paddle.y, width: paddle.width + 2 * GRAIN, height }, PADDLE);
  }
  return first;
}

function bounce(court: Court<unknown>, paddle: Box, ball: Ball, { solid, what }: Contact): void {
  // A paddle swept in from the side finds the ball a little low, and lifts it out.
  if (what === PADDLE) ball.y = paddle.y - ball.height;
  const meetsTopOrBottom =
    ball.dy > 0 ? ball.y + ball.height <= solid.y : ball.y >= solid.y + solid.height;
  if (meetsTopOrBottom) {
    ball.dy = -ball.dy;
    if (what !== WALL)
      ball.dx = court.rebound(ball, what === PADDLE ? paddle : solid, what === PADDLE);
  } else {
    ball.dx = -ball.dx;
  }
}

/**
 * Moves a ball for `duration` ticks, from one contact to the next, so that it skips nothing.
 * Only the ball changes; `onBounce` hears what it met, and returns true to stop it there.
 */
export function fly(
  court: Court<unknown>,
  state: BrickState<unknown>,
  ball: Ball,
  duration: number,
  onBounce?: (what: number) => boolean,
): void {
  for (let left = duration, bounces = 0; left > 0 && bounces < MAX_BOUNCES; bounces++) {
    const contact = firstContact(court, state, ball, left);
    const { x, y } = moved(ball, contact?.time ?? left);
    ball.x = x;
    ball.y = y;
    if (!contact) return;
    left -= contact.time;
    bounce(court, state.paddle, ball, contact);
    if (onBounce?.(contact.what)) return;
  }
}
