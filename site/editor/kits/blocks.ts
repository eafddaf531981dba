import { inset } from "../../../src/core/geometry.ts";
import type { Role } from "../../../src/core/view.ts";
import { cellKit, eachCellSeen } from "./cells.ts";
import { brushesOf, type Kit } from "./kit.ts";

/** The game fits any map to its field. Here cells keep one shape that a finger can hit. */
const cell = { width: 32, height: 20 };

export const blocksKit: Kit = {
  ...cellKit("0"),
  starter:
    "000000000000|000110011000|001111111100|001111111100|000111111000|000011110000|000001100000|000000000000|",
  cell,
  brushes: brushesOf("10"),
  colors: { 1: "brick-4" },

  draw(pen, picture, area) {
    eachCellSeen(picture, cell, area, (box, sign) => {
      const band = (box.y / cell.height) % 5;
      if (sign === "1") pen.tile(inset(box, 1.2), `brick-${5 - band}` as Role, 4);
    });
  },
};
