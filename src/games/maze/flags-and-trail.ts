import { type Box, inset } from "../../core/geometry.ts";
import { eachCellIn, squareAt } from "../../core/grid.ts";
import type { Pen } from "../../core/view.ts";
import { FLAG, TRAIL } from "./level.ts";
import type { MazeState } from "./rules.ts";
import { view } from "./view.ts";

/** A maze's scenery without its walls. */
export function drawFlagsAndTrail(pen: Pen, state: MazeState, area: Box): void {
  const { cells, columns, side } = state;
  eachCellIn(state, squareAt(0, columns, side), area, (cell) => {
    if (cells[cell] !== FLAG && cells[cell] !== TRAIL) return;
    view.scenery(pen, state, inset(squareAt(cell, columns, side), 1));
  });
}
