import { type Direction, inset } from "../../../src/core/geometry.ts";
import { squareAt } from "../../../src/core/grid.ts";
import type { Board } from "../../../src/games/snake/arcade/board.ts";
import { drawPortals, drawWall } from "../../../src/games/snake/arcade/garden-view.ts";
import { HEADS, PORTALS } from "../../../src/games/snake/arcade/level.ts";
import { CELL } from "../../../src/games/snake/rules.ts";
import { drawBoard, drawEyes } from "../../../src/games/snake/view.ts";
import { snakeAt } from "../../../src/levels/flaws.ts";
import { cellKit, eachCellSeen } from "./cells.ts";
import { brushesOf, type Kit } from "./kit.ts";

const cell = { width: CELL, height: CELL };
const grid = cellKit(".");
const TURNED: Record<string, Record<string, string>> = {
  x: { "<": ">", ">": "<" },
  y: { "^": "v", v: "^" },
};
const [FLOOR, CORNERS, POSTS] = ["...............|", "..###.....###..|", "..#.........#..|"];

export const snakeKit: Kit = {
  ...grid,
  starter: `${FLOOR}${FLOOR}${CORNERS}${POSTS}${FLOOR}.....>.........|${FLOOR}${POSTS}${CORNERS}${FLOOR}${FLOOR}`,
  cell,
  brushes: [
    ...brushesOf("#."),
    ...[...HEADS].map((sign) => ({ sign, layer: 0, limit: { signs: HEADS, most: 1 } })),
    ...[...PORTALS].map((sign) => ({ sign, layer: 0, limit: { signs: sign, most: 2 } })),
  ],
  colors: {
    "#": "wall",
    "^": "player",
    ">": "player",
    v: "player",
    "<": "player",
    A: "brick-4",
    B: "brick-2",
    C: "brick-5",
  },

  flip(picture, axis) {
    const flipped = grid.flip(picture, axis);
    return {
      ...flipped,
      layers: flipped.layers.map((signs) => signs.map((sign) => TURNED[axis]?.[sign] ?? sign)),
    };
  },

  draw(pen, picture, area) {
    const {
      columns,
      rows,
      layers: [cells = []],
    } = picture;
    const portals: number[][] = [[], [], []];
    const heads: number[] = [];
    drawBoard(pen, picture, area);
    eachCellSeen(picture, cell, area, (box, sign, index) => {
      if (sign === "#") drawWall(pen, box);
      if (HEADS.includes(sign)) heads.push(index);
      portals[PORTALS.indexOf(sign)]?.push(index);
    });
    drawPortals(pen, { columns, portals } as unknown as Board, 0);

    for (const head of heads) {
      const body = snakeAt({ columns, rows, cells }, head);
      const [from, to] = [Math.min(...body), Math.max(...body)].map((end) =>
        squareAt(end, columns, CELL),
      );
      if (from && to)
        pen.tile(
          inset({ ...from, width: to.x - from.x + CELL, height: to.y - from.y + CELL }, 3),
          "player",
          CELL,
        );
      const box = squareAt(head, columns, CELL);
      pen.tile(inset(box, 0.5), "player", CELL);
      drawEyes(pen, box, HEADS.indexOf(cells[head] ?? "") as Direction);
    }
  },
};
