import { BOT_FRAME, type Bot } from "../../core/bot.ts";
import type { Direction } from "../../core/geometry.ts";
import { type GridSize, neighbour } from "../../core/grid.ts";
import type { SnakeState } from "./rules.ts";
import { searchWay } from "./search.ts";

/**
 * A cell's place on a tour of the whole board: to and fro up the rows, then down the first column.
 * The number of rows must be even.
 */
export function placeOnTour({ columns, rows }: GridSize, cell: number): number {
  const column = cell % columns;
  const row = Math.floor(cell / columns);
  const lane = columns - 1;
  if (!column) return rows * lane + row;
  return (rows - 1 - row) * lane + (row % 2 ? column - 1 : lane - column);
}

/** A snake that lies in the tour's order cannot trap itself, so short cuts must keep that order. */
function wayToFood(state: Readonly<SnakeState>): Direction[] {
  const { body, columns, rows, food } = state;
  const size = columns * rows;
  const start = placeOnTour(state, body[0]);
  const ahead = (cell: number) => (placeOnTour(state, cell) - start + size) % size;
  // The cells that a short cut skips stay behind the head until the tail has passed them.
  const furthest = ahead(body.at(-1) ?? body[0]) - body.length - 2;

  const stepTo = (cell: number, direction: Direction) => {
    const next = neighbour(state, cell, direction);
    if (next === undefined) return;
    const gain = ahead(next) - ahead(cell);
    return gain === 1 || (gain > 1 && ahead(next) < furthest) ? next : undefined;
  };
  return searchWay(body[0], (cell) => cell === food, stepTo) ?? [];
}

/** Fills the board. */
export function createBot(): Bot<SnakeState> {
  let way: Direction[] = [];
  return (state) => {
    // A turn steps at once, so turning at the last moment keeps the game's own pace.
    if ((state.due ?? 0) - state.time > BOT_FRAME) return [];
    if (!way.length) way = wayToFood(state);
    const direction = way.shift() ?? state.heading;
    return direction === state.heading ? [] : [{ kind: "turn", x: direction, y: 0 }];
  };
}
