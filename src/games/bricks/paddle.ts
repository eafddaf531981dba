import { clamp } from "../../core/geometry.ts";
import type { BrickState, Court } from "./state.ts";

/** The walls are as thick on the right as on the left. */
function keepInside(court: Court<unknown>, { paddle }: BrickState<unknown>, left: number): number {
  const margin = court.walls[0].x + court.walls[0].width;
  return clamp(left, margin, court.width - margin - paddle.width);
}

/** The left edge of a paddle that is centred on the pointer. */
export const paddleUnder = (
  court: Court<unknown>,
  state: BrickState<unknown>,
  pointerX: number,
): number => keepInside(court, state, pointerX - state.paddle.width / 2);

/** The paddle's left edge after `duration` more ticks of steering. */
export function paddleAfter(
  court: Court<unknown>,
  state: BrickState<unknown>,
  duration: number,
): number {
  const { paddle, target, steering } = state;
  const reach = court.paddleSpeed * duration;
  const step = target === null ? steering * reach : clamp(target - paddle.x, -reach, reach);
  return keepInside(court, state, paddle.x + step);
}
