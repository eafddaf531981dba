import { DIRECTIONS, type Direction } from "../../../core/geometry.ts";
import { type Grid, type GridSize, neighbour } from "../../../core/grid.ts";
import { type Level, type Portal, WALL } from "./level.ts";

export const WAYS = [0, 1, 2, 3] as const;

/** Where a step into a wall, or over the edge, leads. */
export const NOWHERE = -1;

export interface Board extends Grid {
  portals: Portal[];
  wraps: boolean;
  /** Where a step leads, at `cell * 4 + way`. Walls, edges and portals all come down to this. */
  exits: number[];
  /** The cells where food may grow: those that a snake can reach, and leave again. */
  pasture: number[];
}

export const opposite = (way: Direction) => ((way + 2) % 4) as Direction;

export const ahead = ({ exits }: Pick<Board, "exits">, cell: number, way: Direction): number =>
  exits[cell * 4 + way] ?? NOWHERE;

function wrapped({ columns, rows }: GridSize, cell: number, way: Direction): number {
  const column = ((cell % columns) + DIRECTIONS[way].x + columns) % columns;
  const row = (Math.floor(cell / columns) + DIRECTIONS[way].y + rows) % rows;
  return row * columns + column;
}

function findExits(level: Level, wraps: boolean): number[] {
  const twins = new Map(
    level.portals.flatMap(([a, b]): Portal[] => [
      [a, b],
      [b, a],
    ]),
  );
  // Nothing rests on a portal: a step into one is a step out of its twin.
  const step = (from: number, way: Direction): number => {
    const to = (wraps ? wrapped : neighbour)(level, from, way);
    if (to === undefined || level.cells[to] === WALL) return NOWHERE;
    const twin = twins.get(to);
    return twin === undefined ? to : step(twin, way);
  };
  const exits: number[] = [];
  for (const [cell, kind] of level.cells.entries()) {
    for (const way of WAYS)
      exits.push(kind === WALL || twins.has(cell) ? NOWHERE : step(cell, way));
  }
  return exits;
}

/** The cells that steps from `start` lead to, nearest first, without entering any of `shut`. */
export function flood(board: Pick<Board, "exits">, start: number, shut?: Set<number>): Set<number> {
  const found = new Set([start]);
  for (const cell of found) {
    for (const way of WAYS) {
      const next = ahead(board, cell, way);
      if (next !== NOWHERE && !shut?.has(next)) found.add(next);
    }
  }
  return found;
}

/** A snake cannot back out of a blind alley, so each is taken off, from its end. */
function withoutBlindAlleys(board: Pick<Board, "exits">, cells: Set<number>): number[] {
  const kept = new Set(cells);
  const suspects = [...cells];
  for (const cell of suspects) {
    const doors = WAYS.map((way) => ahead(board, cell, way)).filter((next) => kept.has(next));
    if (doors.length < 2 && kept.delete(cell)) suspects.push(...doors);
  }
  return [...(kept.size ? kept : cells)];
}

export function boardOf(level: Level, wraps: boolean): Board {
  const { columns, rows, cells, portals, head } = level;
  const exits = findExits(level, wraps);
  const pasture = withoutBlindAlleys({ exits }, flood({ exits }, head));
  return { columns, rows, cells, portals, wraps, exits, pasture };
}

/** How many king's moves apart two cells are, over the edge if the board wraps. */
export function distance({ columns, rows, wraps }: Board, a: number, b: number): number {
  const along = (gap: number, length: number) =>
    Math.min(Math.abs(gap), wraps ? length - Math.abs(gap) : length);
  return Math.max(
    along((a % columns) - (b % columns), columns),
    along(Math.floor(a / columns) - Math.floor(b / columns), rows),
  );
}

/** Whether a cell and the eight around it are bare floor. What is put there cuts no path. */
export function isClearing(board: Board, cell: number, taken: Set<number>): boolean {
  const { columns, cells } = board;
  if (WAYS.some((way) => neighbour(board, cell, way) === undefined)) return false;
  return [cell - columns, cell, cell + columns].every((middle) =>
    [middle - 1, middle, middle + 1].every((each) => cells[each] !== WALL && !taken.has(each)),
  );
}
