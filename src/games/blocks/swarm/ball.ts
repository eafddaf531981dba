import { moved } from "../../bricks/flight.ts";
import type { Ball, BrickState } from "../../bricks/state.ts";
import { court } from "./court.ts";

export interface SwarmBall extends Ball {
  /** A released ball falls past the blocks, and joins the swarm only if the paddle catches it. */
  isLoose?: boolean;
  /** How many more blocks it goes through before it bounces. */
  drill?: number;
}

/**
 * Most of a swarm is in the open air, and need not look for anything to bounce off.
 * Moves such a ball by up to a tick, and returns false for any other.
 */
export function coast({ bricks, paddle }: BrickState, ball: SwarmBall, duration: number): boolean {
  const reach = Math.abs(ball.dx) + Math.abs(ball.dy) + 1;
  const ceiling = ball.isLoose ? 0 : bricks.first.y + bricks.rows * bricks.first.height;
  const isInOpen =
    ball.x > reach &&
    ball.x + ball.width < court.width - reach &&
    ball.y > ceiling + reach &&
    ball.y + ball.height < paddle.y - reach;
  if (isInOpen) ({ x: ball.x, y: ball.y } = moved(ball, duration));
  return isInOpen;
}
