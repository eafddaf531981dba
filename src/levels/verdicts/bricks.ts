import { type Grid, neighbours } from "../../core/grid.ts";
import { layersOf, WALL_SIGNS } from "../formats/bricks.ts";
import { flood, gridOf } from "../grid.ts";
import { adviceOn, type Verdict } from "./verdict.ts";

/** A blast reaches across corners, where a ball cannot pass. */
function stepsFrom(grid: Grid<string>, cell: number): number[] {
  const sides = neighbours(grid, cell);
  if (grid.cells[cell] !== "*") return sides;
  const inRow = sides.filter((side) => Math.abs(side - cell) === 1);
  const corners = inRow.flatMap((side) => [side - grid.columns, side + grid.columns]);
  return [...sides, ...corners.filter((corner) => (grid.cells[corner] ?? ".") !== ".")];
}

/** A ball comes from below, and gets past anything but the `walls`. */
function sealedBricks(grid: Grid<string>, walls: string): number[] {
  const { cells, columns } = grid;
  const isOpen = (cell: number) => !walls.includes(cells[cell] ?? "");
  const bottom = [...cells.keys()].slice(-columns).filter(isOpen);
  const reached = flood(grid, bottom, isOpen, (cell) => stepsFrom(grid, cell));
  return [...cells.keys()].filter((cell) => !`.${WALL_SIGNS}`.includes(cells[cell] ?? "") && !reached.has(cell));
}

export function judgeBricks(text: string): Verdict {
  const grid = gridOf(layersOf(text).bricks);
  return adviceOn("sealedBricks", sealedBricks(grid, WALL_SIGNS));
}
