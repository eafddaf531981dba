import { around, inset } from "../../core/geometry.ts";
import { eachCellIn, squareAt } from "../../core/grid.ts";
import type { View } from "../../core/view.ts";
import { FLAG, TRAIL, WALL } from "./level.ts";
import { type MazeState, TRIES } from "./rules.ts";

const PENNANT = "M7 4h2l10 4.5L9 13v7H7z";

export const view: View<MazeState> = {
  size: ({ columns, rows, side }) => ({ width: columns * side, height: rows * side }),
  isMoving: () => false,
  readouts: ({ status }, { stage, failures = 0 }) => [
    ["stage", stage],
    ["tries", TRIES - (failures % TRIES) - (status === "lost" ? 1 : 0)],
  ],

  scenery(pen, state, area) {
    const { cells, columns, side } = state;
    eachCellIn(state, squareAt(0, columns, side), area, (cell) => {
      const box = squareAt(cell, columns, side);
      const kind = cells[cell];
      if (kind === TRAIL) pen.fill(inset(box, side * 0.42), "player", side);
      if (kind === FLAG) {
        pen.tile(inset(box, side / 24), "goal", side / 6);
        pen.icon(box, "field", PENNANT);
      }
      // A wall shows its depth only where it ends.
      if (kind === WALL)
        ((cells[cell + columns] ?? WALL) === WALL ? pen.fill : pen.tile)(box, "wall");
    });
  },

  actors(pen, { marker, held, side, status }, { pointer, touch }) {
    const at = (held && pointer) || marker;
    const radius = Math.min(side / 4, 12);
    const color = status === "lost" ? "hazard" : "player";
    // Under a finger, the halo is wide enough to show around it.
    pen.alpha = 0.3;
    pen.fill(around(at, touch && held ? side * 0.7 : radius * 1.8), color, side);
    pen.alpha = 1;
    pen.fill(around(at, radius * 1.2), "field", side);
    pen.fill(around(at, radius), color, side);
  },
};
