import {
  around,
  type Box,
  centreOf,
  clamp,
  DIRECTIONS,
  type Direction,
  type Point,
} from "../../../core/geometry.ts";
import { neighbour } from "../../../core/grid.ts";
import type { Color, Pen } from "../../../core/view.ts";
import { squash, sway } from "../../effects/motion.ts";
import { CELL } from "../rules.ts";
import { drawEyes } from "../view.ts";
import { ahead, type Board } from "./board.ts";
import { boxOf, cellsOf, type Garden } from "./garden.ts";
import type { Segment, Snake } from "./snake.ts";

const HEAD_RADIUS = 10.5;
const NECK_RADIUS = 8.5;
const TAIL_RADIUS = 6.5;
const LIP = 2.5;
const CROSSED_EYE = "M5 1l7 7 7-7 4 4-7 7 7 7-4 4-7-7-7 7-4-4 7-7-7-7z";

/** How much of the present step has passed. */
export const partOfStep = ({ steppedAt, stepLength, status }: Garden, now: number): number =>
  steppedAt === null || status === "won" ? 1 : clamp((now - steppedAt) / stepLength, 0, 1);

/** The point that lies `cells` on from the middle of a cell. */
export function along(board: Board, cell: number, way: Direction, cells: number): Point {
  const { x, y } = centreOf(boxOf(board, cell));
  return { x: x + DIRECTIONS[way].x * cells * CELL, y: y + DIRECTIONS[way].y * cells * CELL };
}

/** Whether a segment was reached over the edge or through a portal. */
const isLeap = (board: Board, from: Segment, to: Segment) =>
  neighbour(board, from.cell, to.way) !== to.cell;

interface Stretch {
  front: Point;
  back: Point;
  way: Direction;
  /** How far along the body its front is, from 0 to 1. */
  share: number;
}

/** The body as straight stretches, head first, so its cost is in its bends and not its length. */
function stretchesOf(board: Board, { body }: Snake, part: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (const [index, segment] of body.entries()) {
    const { cell, way } = segment;
    const behind = body[index + 1];
    // The head has yet to reach its cell, and the tail has yet to leave the one before.
    const short = index ? 0 : 1 - part;
    const long = behind ? 1 : body[0].isFull ? 0 : 1 - part;
    const share = Math.max(0, index - 1 + part) / body.length;
    const back = along(board, cell, way, -long);
    const last = stretches.at(-1);
    if (last?.way === way) last.back = back;
    else stretches.push({ front: along(board, cell, way, -short), back, way, share });
    if (behind && isLeap(board, behind, segment)) {
      const front = along(board, behind.cell, way, 1 - short);
      stretches.push({ front, back: along(board, behind.cell, way, 0), way, share });
    }
  }
  return stretches;
}

const radiusAt = (share: number) => NECK_RADIUS + (TAIL_RADIUS - NECK_RADIUS) * share;

function capsule({ front, back, share }: Stretch): Box {
  const radius = radiusAt(share);
  return {
    x: Math.min(front.x, back.x) - radius,
    y: Math.min(front.y, back.y) - radius,
    width: Math.abs(front.x - back.x) + radius * 2,
    height: Math.abs(front.y - back.y) + radius * 2,
  };
}

function drawFace(pen: Pen, garden: Garden, snake: Snake, head: Box, now: number): void {
  const { cell, way } = snake.body[0];
  const { x, y } = centreOf(head);
  const forward = DIRECTIONS[way];
  if (snake.hasCrashed) {
    for (const side of [-4.5, 4.5]) {
      const eye = { x: x + forward.y * side, y: y + forward.x * side };
      pen.icon(around(eye, 3.4), "field", CROSSED_EYE);
    }
    return;
  }
  const apples = cellsOf(garden.apples);
  if (apples.includes(cell) || apples.includes(ahead(garden.board, cell, way))) {
    const mouth = { x: x + forward.x * 7, y: y + forward.y * 7 };
    pen.fill(around(mouth, 4 + sway(now * 4) * 0.5), "#112", CELL);
  }
  // The eyes answer a key at once, before the body can.
  drawEyes(pen, head, snake.turns[0] ?? way);
}

/** A gliding snake. `hasSpots` tells two apart without colour. */
export function drawSnake(
  pen: Pen,
  garden: Garden,
  snake: Snake,
  now: number,
  color: Color,
  hasSpots = false,
): void {
  const { board } = garden;
  const { body } = snake;
  const part = partOfStep(garden, now);
  const [first, neck] = body;
  const places = [along(board, first.cell, first.way, part - 1)];
  if (neck && isLeap(board, neck, first)) places.push(along(board, neck.cell, first.way, part));
  const heads = places.map((place) =>
    squash(around(place, HEAD_RADIUS), now - (snake.ateAt ?? -Infinity)),
  );

  const lumps = body.flatMap(({ cell, isFull }, index) => {
    const swell = 2.6 * (1 - (index + part) / Math.min(body.length, 9));
    const radius = radiusAt(index / body.length) + swell;
    return isFull && index && swell > 0 ? [around(centreOf(boxOf(board, cell)), radius)] : [];
  });
  const shapes = [...stretchesOf(board, snake, part).map(capsule), ...lumps, ...heads];
  // Every shaded edge goes down before any face, so that bends show no seam.
  for (const shape of shapes) pen.tile(shape, color, CELL);
  for (const shape of shapes) pen.fill({ ...shape, height: shape.height - LIP }, color, CELL);

  for (const { cell, way } of hasSpots ? body.slice(1, first.isFull ? -1 : undefined) : []) {
    pen.fill(around(along(board, cell, way, part - 1), 2.6), "field", CELL);
  }
  for (const head of heads) drawFace(pen, garden, snake, head, now);
}
