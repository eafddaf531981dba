import { around, centreOf } from "../../../src/core/geometry.ts";
import { BONUSES, BRICKS, EMPTY } from "../../../src/games/breakout/campaign/kinds.ts";
import { drawBonus, drawBrick } from "../../../src/games/breakout/campaign/pieces.ts";
import { brickText, layersOf } from "../../../src/levels/formats/bricks.ts";
import { pictureOf, rowsIn } from "../picture.ts";
import { cellKit, eachCellSeen } from "./cells.ts";
import { brushesOf, type Kit } from "./kit.ts";

const cell = { width: 32, height: 20 };
const { resize: _, ...fixedGrid } = cellKit(EMPTY);

/** Sprouts grow during play, and are drawn only where a file has them. */
const bricks = Object.keys(BRICKS).join("").replace(/[F-K]/g, "");

export const breakoutKit: Kit = {
  ...fixedGrid,
  starter: brickText(
    [
      "..............",
      "..............",
      "...dddddddd...",
      "..eeee**eeee..",
      ".ffffffffffff.",
      "..gggg..gggg..",
      "...ii....ii...",
    ],
    [],
  ),
  cell,
  brushes: [...brushesOf(bricks + EMPTY), ...brushesOf(Object.keys(BONUSES).join("") + EMPTY, 1)],
  close: (picture) => brickText(rowsIn(picture), rowsIn(picture, 1)),
  swatch: (sign, layer) => (layer ? pictureOf([EMPTY], [sign]) : pictureOf([sign], [EMPTY])),

  open(text) {
    const { bricks, bonuses } = layersOf(text);
    return pictureOf(bricks, bonuses);
  },

  draw(pen, picture, area) {
    const isSwatch = picture.columns === 1;
    eachCellSeen(picture, cell, area, (box, brick, index) => {
      const bonus = picture.layers[1]?.[index] ?? EMPTY;
      // A hidden stone shows faintly to its maker.
      pen.alpha = brick === "v" ? 0.35 : 1;
      if (brick !== EMPTY) drawBrick(pen, box, brick);
      pen.alpha = 1;
      if (bonus !== EMPTY) drawBonus(pen, around(centreOf(box), isSwatch ? 15 : 8), bonus);
    });
  },
};
