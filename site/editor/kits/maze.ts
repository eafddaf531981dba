import { inset } from "../../../src/core/geometry.ts";
import { eachCellIn, squareAt } from "../../../src/core/grid.ts";
import type { Color } from "../../../src/core/view.ts";
import type { MazeState } from "../../../src/games/maze/rules.ts";
import { view } from "../../../src/games/maze/view.ts";
import { cellKit } from "./cells.ts";
import { brushesOf, type Kit } from "./kit.ts";

const SIDE = 48;

/** Doors that open together share a colour and a count of bars. */
const DOORS: Record<string, [Color, string]> = {
  4: ["brick-4", "M10.5 6h3v12h-3z"],
  5: ["brick-3", "M7.5 6h3v12h-3zm6 0h3v12h-3z"],
};

export const mazeKit: Kit = {
  ...cellKit("3"),
  starter:
    "333333333333|301113333333|333313333333|333311113333|333333313333|333333313333|333333311103|333333333333|",
  cell: { width: SIDE, height: SIDE },
  brushes: brushesOf("13045"),
  colors: { 0: "goal", 3: "wall", 4: "brick-4", 5: "brick-3" },

  draw(pen, picture, area) {
    const {
      columns,
      rows,
      layers: [signs = []],
    } = picture;
    // The view looks only at the cells in the area, and at the row below them.
    const cells: number[] = [];
    const first = squareAt(0, columns, SIDE);
    eachCellIn(picture, first, inset(area, -SIDE), (cell) => (cells[cell] = Number(signs[cell])));
    view.scenery(pen, { columns, rows, cells, side: SIDE } as MazeState, area);
    eachCellIn(picture, first, area, (cell) => {
      const [color, bars] = DOORS[signs[cell] ?? ""] ?? [];
      if (!color || !bars) return;
      const box = squareAt(cell, columns, SIDE);
      pen.tile(inset(box, 2), color, 6);
      pen.icon(box, "field", bars);
    });
  },
};
