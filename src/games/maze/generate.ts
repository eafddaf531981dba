import { type Grid, type GridSize, neighbours } from "../../core/grid.ts";
import { roll, type Seeded } from "../../core/random.ts";
import { SetupError } from "../../core/setup.ts";
import { FLAG, PATH, WALL } from "./level.ts";
import { flood } from "./solve.ts";

export const SMALLEST_SIDE = 5;
export const LARGEST_SIDE = 512;

export interface MazeRecipe extends GridSize, Seeded {
  /** From 0 (a short, direct way) to 1 (a long, winding one). */
  difficulty: number;
}

function check({ columns, rows, difficulty }: MazeRecipe): void {
  for (const [name, side] of Object.entries({ columns, rows })) {
    if (Number.isInteger(side) && side >= SMALLEST_SIDE && side <= LARGEST_SIDE) continue;
    throw new SetupError(
      `Bad ${name} "${side}". Use a whole number from ${SMALLEST_SIDE} to ${LARGEST_SIDE}.`,
    );
  }
  if (!(difficulty >= 0 && difficulty <= 1)) {
    throw new SetupError(`Bad difficulty "${difficulty}". Use a number from 0 to 1.`);
  }
}

/**
 * Digs a tree of passages between rooms, which lie on the odd columns and rows. Going on from the
 * newest room makes long windings; going on from any room makes short, straight branches.
 */
function dig(rooms: GridSize, difficulty: number, random: Seeded): Grid {
  const columns = rooms.columns * 2 + 1;
  const rows = rooms.rows * 2 + 1;
  const cells = new Array<number>(columns * rows).fill(WALL);
  const cellOf = (room: number) =>
    (Math.floor(room / rooms.columns) * 2 + 1) * columns + (room % rooms.columns) * 2 + 1;

  const first = roll(random, rooms.columns * rooms.rows);
  cells[cellOf(first)] = PATH;
  const growing = [first];
  while (growing.length) {
    const isWinding = roll(random, 100) < difficulty * 100;
    const place = isWinding ? growing.length - 1 : roll(random, growing.length);
    const room = growing[place] as number;
    const undug = neighbours(rooms, room).filter((next) => cells[cellOf(next)] === WALL);
    const next = undug[roll(random, undug.length)];
    if (next === undefined) {
      growing[place] = growing.at(-1) as number;
      growing.pop();
    } else {
      cells[cellOf(next)] = PATH;
      cells[(cellOf(room) + cellOf(next)) / 2] = PATH;
      growing.push(next);
    }
  }
  return { columns, rows, cells };
}

/** In a tree, the cell farthest from anywhere is one end of the longest way through it. */
function plantFlags(grid: Grid): void {
  const farthestFrom = (cell: number) => [...flood(grid, [cell]).keys()].at(-1) as number;
  const start = farthestFrom(grid.cells.indexOf(PATH));
  grid.cells[farthestFrom(start)] = FLAG;
  grid.cells[start] = FLAG;
}

/** Rooms and walls make an odd count of lines. For an even one, a line between rooms is doubled. */
function stretch<Line>(lines: Line[], count: number): Line[] {
  const doubled = 2 * Math.ceil((lines.length - 1) / 4);
  return lines.length === count ? lines : [...lines.slice(0, doubled + 1), ...lines.slice(doubled)];
}

/** The text of a maze that can be won. The same recipe always gives the same maze. */
export function generateMaze(recipe: MazeRecipe): string {
  check(recipe);
  const { seed, columns, rows, difficulty } = recipe;
  const rooms = { columns: Math.floor((columns - 1) / 2), rows: Math.floor((rows - 1) / 2) };
  const grid = dig(rooms, difficulty, { seed });
  plantFlags(grid);

  const lines = Array.from({ length: grid.rows }, (_, row) => {
    const line = grid.cells.slice(row * grid.columns, (row + 1) * grid.columns);
    return `${stretch(line, columns).join("")}|`;
  });
  return stretch(lines, rows).join("");
}
