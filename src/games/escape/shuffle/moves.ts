import { inset, overlap } from "../../../core/geometry.ts";
import type { Report } from "../../../core/rules.ts";
import { rules as classic, type EscapeState } from "../rules.ts";

/** A block this near to the square strikes sparks. */
const GRAZE = 10;

/** The blocks keep each of their paces for this many moves. */
export const MOVES_PER_PACE = 100;

/** How many times the pace has risen. */
export const paceOf = ({ move }: EscapeState): number => Math.floor((move - 1) / MOVES_PER_PACE);

/** Takes the pace out of time's hands. It can change only between two moves. */
export function holdPace(state: EscapeState, pace: number): void {
  state.move = pace * MOVES_PER_PACE + 1;
}

/** A classic tick that also reports close shaves. Returns whether the blocks have begun a new move. */
export function moveBlocks(state: EscapeState, report: Report): boolean {
  classic.tick(state, report);
  if (state.moveStart !== state.time || state.status !== "playing") return false;
  const near = inset(state.square, -GRAZE);
  for (const block of state.blocks) {
    const { x: width, y: height } = overlap(near, block);
    if (width <= 0 || height <= 0) continue;
    report("hit", { x: Math.max(near.x, block.x), y: Math.max(near.y, block.y), width, height });
  }
  return true;
}
