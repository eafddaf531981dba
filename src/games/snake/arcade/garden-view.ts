import { around, type Box, type Direction, inset } from "../../../core/geometry.ts";
import { eachCellIn, neighbour } from "../../../core/grid.ts";
import type { Color, Pen } from "../../../core/view.ts";
import { popIn, sway } from "../../effects/motion.ts";
import { CELL } from "../rules.ts";
import { drawApple, drawBoard } from "../view.ts";
import { type Board, WAYS } from "./board.ts";
import { type Apple, boxOf, type Garden, type Plant } from "./garden.ts";
import { WALL } from "./level.ts";
import type { Snake } from "./snake.ts";
import { along } from "./snake-view.ts";

const EDGE = 2;
const STALK = "M9 12h6l1 9c-2 2-6 2-8 0z";
const CAP = "M1 14C1-2 23-2 23 14zM6 9a2 2 0 1 0 0-.1m8-2a2.4 2.4 0 1 0 0-.1";

/** In the order of `DIRECTIONS`. */
const CHEVRONS = [
  "M12 6l8 8-3 3-5-5-5 5-3-3z",
  "M18 12l-8 8-3-3 5-5-5-5 3-3z",
  "M12 18l8-8-3-3-5 5-5-5-3 3z",
  "M6 12l8 8 3-3-5-5 5-5-3-3z",
];

/** Twins share a shape as well as a colour. */
const PORTAL_LOOKS: [Color, string][] = [
  ["brick-4", "M12 3a9 9 0 1 0 .1 0zm0 4a5 5 0 1 1-.1 0z"],
  ["brick-2", "M12 2l10 10-10 10L2 12zm0 6l-4 4 4 4 4-4z"],
  ["brick-5", "M12 2l9 16H3zm0 8l-3 5h6z"],
];

export const sizeOf = ({ board }: Garden) => ({
  width: board.columns * CELL,
  height: board.rows * CELL,
});

const isOnRim = ({ columns, cells }: Board, cell: number) =>
  cell < columns || cell >= cells.length - columns || (cell + 1) % columns < 2;

/** A solid edge is a line, and one that wraps is a row of dots. */
function drawEdge(pen: Pen, board: Board, cell: number): void {
  for (const way of WAYS) {
    if (neighbour(board, cell, way) !== undefined) continue;
    const beyond = around(along(board, cell, way, 1 - EDGE / CELL), CELL / 2);
    if (board.wraps) pen.fill(around(along(board, cell, way, 0.32), 1.3), "wall", 2);
    else pen.fill(beyond, "wall");
  }
}

export const drawWall = (pen: Pen, box: Box): void => pen.tile(inset(box, 0.75), "wall", 4);

export function drawGround(pen: Pen, { board }: Garden, area: Box): void {
  drawBoard(pen, board, area);
  eachCellIn(board, boxOf(board, 0), area, (cell) => {
    if (board.cells[cell] === WALL) drawWall(pen, boxOf(board, cell));
    else if (isOnRim(board, cell)) drawEdge(pen, board, cell);
  });
}

/** What was there from the start does not pop up. */
const sprouting = (box: Box, { born }: Plant, now: number) => (born ? popIn(box, now - born) : box);

export function drawFruit(
  pen: Pen,
  { board, stepLength }: Garden,
  apple: Apple,
  now: number,
): void {
  const toRoll = Math.max(0, 1 - (now - (apple.rolledAt ?? -Infinity)) / stepLength);
  const place = along(board, apple.cell, apple.way, -toRoll);
  drawApple(pen, sprouting(around(place, CELL / 2 + sway(now) * 0.8), apple, now));
}

export function drawToadstool(pen: Pen, board: Board, toadstool: Plant, now: number): void {
  const box = sprouting(boxOf(board, toadstool.cell), toadstool, now);
  pen.icon(box, "ball", STALK);
  pen.icon(box, "brick-5", CAP);
}

/** Portals lie over the snakes, which slide in under them. */
export function drawPortals(pen: Pen, board: Board, now: number): void {
  for (const [index, portal] of board.portals.entries()) {
    const [color = "goal", mark = ""] = PORTAL_LOOKS[index] ?? [];
    for (const cell of portal) {
      const box = boxOf(board, cell);
      pen.fill(inset(box, -1), color, CELL);
      pen.icon(inset(box, 2.5 + sway(now)), "field", mark);
    }
  }
}

/** Shows which way a waiting snake will go. */
export function drawCue(pen: Pen, board: Board, snake: Snake, now: number, color: Color): void {
  const way: Direction = snake.turns[0] ?? snake.body[0].way;
  const place = along(board, snake.body[0].cell, way, 1.1 + sway(now * 2) * 0.15);
  pen.icon(around(place, CELL / 2), color, CHEVRONS[way] ?? "");
}
