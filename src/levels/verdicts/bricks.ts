import { type Grid, neighbours } from "../../core/grid.ts";
import { EMPTY, isBreakable } from "../../games/breakout/campaign/characters.ts";
import { layersOf } from "../formats/bricks.ts";
import { flood, gridOf } from "../grid.ts";
import { adviceOn, type Verdict } from "./verdict.ts";

/** A blast reaches across corners, where a ball cannot pass. */
function stepsFrom(grid: Grid<string>, cell: number): number[] {
  const sides = neighbours(grid, cell);
  if (grid.cells[cell] !== "*") return sides;
  const inRow = sides.filter((side) => Math.abs(side - cell) === 1);
  const corners = inRow.flatMap((side) => [side - grid.columns, side + grid.columns]);
  return [...sides, ...corners.filter((corner) => (grid.cells[corner] ?? EMPTY) !== EMPTY)];
}

/**
 * A ball comes from below, and gets past anything but walls. Bricks behind walls are only advice,
 * since bonuses reach some of them, and the campaign never leaves a player stuck with the last few.
 */
export function judgeBricks(text: string): Verdict {
  const grid = gridOf(layersOf(text).bricks);
  const cells = [...grid.cells.keys()];
  const isBrick = (cell: number) => isBreakable(grid.cells[cell] ?? EMPTY);
  const isOpen = (cell: number) => grid.cells[cell] === EMPTY || isBrick(cell);
  const bottom = cells.slice(-grid.columns).filter(isOpen);
  const reached = flood(bottom, isOpen, (cell) => stepsFrom(grid, cell));
  const bricks = cells.filter(isBrick);
  const sealed = bricks.filter((cell) => !reached.has(cell));
  if (sealed.length === bricks.length) return { fault: { code: "sealedIn", cells: sealed } };
  return adviceOn("sealedBricks", sealed);
}
