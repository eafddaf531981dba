import type { Direction } from "../../../core/geometry.ts";
import { ahead, type Board, NOWHERE, opposite } from "./board.ts";

export const FIRST_LENGTH = 3;

/** Enough for a zigzag, and few enough that the snake never acts on stale keys. */
const MAX_TURNS = 3;

export interface Segment {
  cell: number;
  /** The direction in which the cell was entered. */
  way: Direction;
  /** An apple was swallowed here. */
  isFull: boolean;
}

export interface Snake {
  /** The head's cell is the one that it is gliding into. */
  body: [head: Segment, ...rest: Segment[]];
  /** Turns that were pressed, and wait for the middle of a cell. */
  turns: Direction[];
  ateAt: number | null;
  hasCrashed: boolean;
}

export function hatch(board: Board, head: number, way: Direction): Snake {
  const segment = (cell: number) => ({ cell, way, isFull: false });
  const neck = ahead(board, head, opposite(way));
  const tail = ahead(board, neck, opposite(way));
  return {
    body: [segment(head), segment(neck), segment(tail)],
    turns: [],
    ateAt: null,
    hasCrashed: false,
  };
}

/** Only a right angle to the last turn counts, so no run of keys folds a snake into its neck. */
export function queueTurn({ turns, body }: Snake, way: Direction): boolean {
  const isRightAngle = way % 2 !== (turns.at(-1) ?? body[0].way) % 2;
  if (!isRightAngle || turns.length >= MAX_TURNS) return false;
  turns.push(way);
  return true;
}

/** The segment that a snake's next step would add. */
export function nextHead(board: Board, { body: [head], turns }: Snake, apples: number[]): Segment {
  const way = turns[0] ?? head.way;
  const cell = ahead(board, head.cell, way);
  return { cell, way, isFull: apples.includes(cell) };
}

/** Whether `cell` is still part of a snake once it has stepped to `head`. A tail moves out of the way. */
export const covers = ({ body }: Snake, head: Segment, cell: number): boolean =>
  body.some((segment, index) => segment.cell === cell && (head.isFull || index < body.length - 1));

export const isFatal = (snake: Snake, head: Segment): boolean =>
  head.cell === NOWHERE || covers(snake, head, head.cell);

export function slither({ body, turns }: Snake, head: Segment): void {
  turns.shift();
  body.unshift(head);
  if (!head.isFull) body.pop();
}
