import type { Box, Direction } from "../../../core/geometry.ts";
import { neighbour, squareAt } from "../../../core/grid.ts";
import { roll, type Seeded } from "../../../core/random.ts";
import type { Report, State } from "../../../core/rules.ts";
import type { Speed } from "../../../core/setup.ts";
import { fromMilliseconds, SECOND } from "../../../core/time.ts";
import { tinted } from "../../effects/tint.ts";
import { CELL } from "../rules.ts";
import { type Board, distance, flood, isClearing, NOWHERE, WAYS } from "./board.ts";
import type { Snake } from "./snake.ts";

const STEP_MILLISECONDS = { slow: 220, normal: 150, fast: 110, fastest: 80 };

export const stepLengthAt = (speed: Speed): number => fromMilliseconds(STEP_MILLISECONDS[speed]);

/** Nothing moves for this long after the start, unless the player asks for it. */
export const HEAD_START = SECOND * 2;

/** A toadstool or portal never comes up this near to a head. */
const ELBOW_ROOM = 3;

export interface Plant {
  cell: number;
  born: number;
}

export interface Apple extends Plant {
  way: Direction;
  rolledAt: number | null;
}

/** What the arcade and the duel have in common: snakes that glide about a board, and their food. */
export interface Garden extends State, Seeded {
  board: Board;
  snakes: [Snake, ...Snake[]];
  apples: Apple[];
  toadstools: Plant[];
  stepLength: number;
  /** When the present step began, or null while the snakes wait to set off. */
  steppedAt: number | null;
}

export const cellsOf = (things: readonly { cell: number }[]): number[] =>
  things.map(({ cell }) => cell);

export const boxOf = ({ columns }: Board, cell: number): Box => squareAt(cell, columns, CELL);

const obstacles = ({ snakes, toadstools }: Garden): number[] =>
  cellsOf([...snakes.flatMap(({ body }) => body), ...toadstools]);

const takenCells = (garden: Garden) =>
  new Set([...obstacles(garden), ...cellsOf(garden.apples), ...garden.board.portals.flat()]);

const pick = <T>(garden: Garden, choices: T[]) => choices[roll(garden, choices.length)];

/** Grows apples until there are `count`, or no room is left. */
export function growApples(garden: Garden, count: number): void {
  const { board, apples, snakes, time } = garden;
  const open = flood(board, snakes[0].body[0].cell, new Set(obstacles(garden)));
  while (apples.length < count) {
    const taken = takenCells(garden);
    const free = board.pasture.filter((cell) => !taken.has(cell));
    // Behind the snake's own body is a last resort: it opens as the tail moves on.
    const handy = free.filter((cell) => open.has(cell));
    const cell = pick(garden, handy.length ? handy : free);
    if (cell === undefined) return;
    apples.push({ cell, born: time, way: roll(garden, 4) as Direction, rolledAt: null });
  }
}

/** A cell with bare floor all around it that is near no head and none of `shunned`. */
export function pickClearing(garden: Garden, ...shunned: number[]): number | undefined {
  const { board, snakes } = garden;
  const taken = takenCells(garden);
  const near = [...snakes.map(({ body }) => body[0].cell), ...shunned];
  const isFair = (cell: number) => near.every((each) => distance(board, each, cell) > ELBOW_ROOM);
  return pick(
    garden,
    board.pasture.filter((cell) => isFair(cell) && isClearing(board, cell, taken)),
  );
}

/** Each apple rolls on by a cell, and turns where it must. One that a head is entering is caught. */
export function rollApples(garden: Garden): void {
  const { board, snakes, apples, time } = garden;
  for (const apple of apples) {
    if (snakes.some(({ body }) => body[0].cell === apple.cell)) continue;
    const taken = takenCells(garden);
    const rolls = WAYS.flatMap((way) => {
      const cell = neighbour(board, apple.cell, way) ?? NOWHERE;
      return board.pasture.includes(cell) && !taken.has(cell) ? { cell, way, rolledAt: time } : [];
    });
    Object.assign(apple, rolls.find(({ way }) => way === apple.way) ?? pick(garden, rolls));
  }
}

/** Has a snake eat the apple that its head has reached. Returns whether there was one. */
export function eatApple(garden: Garden, snake: Snake, report: Report): boolean {
  const { cell } = snake.body[0];
  const index = cellsOf(garden.apples).indexOf(cell);
  if (index < 0) return false;
  garden.apples.splice(index, 1);
  snake.ateAt = garden.time;
  report("gain", tinted(boxOf(garden.board, cell), "hazard"));
  return true;
}

export function crash({ board }: Garden, snake: Snake, report: Report): void {
  snake.hasCrashed = true;
  report("crash", boxOf(board, snake.body[0].cell));
}
