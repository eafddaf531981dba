import { type Grid, neighbours, parseGrid } from "../../core/grid.ts";

export const FLAG = 0;
export const PATH = 1;
/** A path cell that the run has been through. It is never part of a level's text. */
export const TRAIL = 2;
export const WALL = 3;

export interface Maze extends Grid {
  /** The cells of the two flags. */
  flags: [number[], number[]];
}

/** Flag cells that share a side are one flag. */
export function findFlags(grid: Grid): number[][] {
  const seen = new Set<number>();
  const flags: number[][] = [];
  grid.cells.forEach((kind, first) => {
    if (kind !== FLAG || seen.has(first)) return;
    // A set visits what is added while it is walked, which makes this a flood fill.
    const flag = new Set([first]);
    for (const cell of flag) {
      seen.add(cell);
      for (const next of neighbours(grid, cell)) if (grid.cells[next] === FLAG) flag.add(next);
    }
    flags.push([...flag]);
  });
  return flags;
}

export function parseMaze(text: string): Maze {
  const grid = parseGrid(text);
  return { ...grid, flags: findFlags(grid) as Maze["flags"] };
}

export const FIRST_LEVEL = `
33333333
30333333
31133333
33111133
33333113
33333303`;
