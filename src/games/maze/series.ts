import { generateMaze } from "./generate.ts";

/** A generated maze of `size` times 4 by 3 cells, so that the page never shifts between mazes. */
export const mazeOfSize = (size: number, difficulty: number, seed: number): string =>
  generateMaze({ seed, columns: size * 4, rows: size * 3, difficulty });
