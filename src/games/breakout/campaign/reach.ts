import { type Grid, neighbours } from "../../../core/grid.ts";
import { isBreakable } from "./characters.ts";

/** The breakable bricks that a ball can get to from below, if only `walls` stop it. Lowest first. */
export function bricksInReach(grid: Grid<string>, walls: RegExp): number[] {
  const { cells, columns } = grid;
  // A set visits what is added to it while it is being read, so it is its own queue.
  const reached = new Set(Array.from({ length: columns }, (_, index) => cells.length - 1 - index));
  for (const cell of reached) {
    if (!walls.test(cells[cell] ?? ""))
      for (const next of neighbours(grid, cell)) reached.add(next);
  }
  return [...reached].filter((cell) => isBreakable(cells[cell] ?? ""));
}
