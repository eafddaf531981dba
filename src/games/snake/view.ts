import {
  around,
  type Box,
  centreOf,
  DIRECTIONS,
  type Direction,
  inset,
} from "../../core/geometry.ts";
import { eachCellIn, type GridSize, squareAt } from "../../core/grid.ts";
import type { Pen, View } from "../../core/view.ts";
import { CELL, type SnakeState } from "./rules.ts";

const APPLE = "M12 7C5 3 1 9 3 15s6 8 9 6c3 2 7 0 9-6s-2-12-9-8";
const LEAF = "M12 6c0-4 3-5 6-5 0 3-2 5-6 5";

export function drawApple(pen: Pen, box: Box): void {
  pen.icon(box, "hazard", APPLE);
  pen.icon(box, "player", LEAF);
}

export function drawEyes(pen: Pen, head: Box, heading: Direction): void {
  const { x, y } = centreOf(head);
  const forward = DIRECTIONS[heading];
  for (const side of [-4.5, 4.5]) {
    const eye = {
      x: x + forward.x * 2 + forward.y * side,
      y: y + forward.y * 2 + forward.x * side,
    };
    pen.fill(around(eye, 3.4), "#fff", 4);
    pen.fill(around({ x: eye.x + forward.x, y: eye.y + forward.y }, 1.8), "#112", 2);
  }
}

export function drawBoard(pen: Pen, board: GridSize, area: Box): void {
  const { columns } = board;
  eachCellIn(board, squareAt(0, columns, CELL), area, (cell) => {
    const isDark = ((cell % columns) + Math.floor(cell / columns)) % 2;
    if (isDark) pen.fill(squareAt(cell, columns, CELL), "grid");
  });
}

export const view: View<SnakeState> = {
  size: ({ columns, rows }) => ({ width: columns * CELL, height: rows * CELL }),
  isMoving: () => false,
  scenery: drawBoard,

  actors(pen, { body, columns, food, heading }) {
    const boxOf = (cell: number) => squareAt(cell, columns, CELL);
    if (food !== null) drawApple(pen, boxOf(food));

    // Each piece spans two cells, so that the pieces join. They narrow toward the tail.
    for (const [index, cell] of body.entries()) {
      const before = body[index - 1] ?? cell;
      const from = boxOf(Math.min(cell, before));
      const to = boxOf(Math.max(cell, before));
      const piece = { ...from, width: to.x - from.x + CELL, height: to.y - from.y + CELL };
      pen.fill(inset(piece, index ? 2.5 + (index / body.length) * 2 : 1), "player", 9);
    }
    drawEyes(pen, boxOf(body[0]), heading);
  },
};
