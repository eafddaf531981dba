import { type Grid, neighbours } from "../../core/grid.ts";
import { type Maze, WALL } from "./level.ts";

/**
 * Spreads out from `sources` through all but walls; a door counts as path. Returns each cell
 * reached, nearest first, with the cell that it was reached from. Every cell is visited once.
 */
export function flood(grid: Grid, sources: readonly number[]): Map<number, number | undefined> {
  const cameFrom = new Map<number, number | undefined>(sources.map((cell) => [cell, undefined]));
  // A map visits what is added while it is walked, so it is its own queue.
  for (const cell of cameFrom.keys()) {
    for (const next of neighbours(grid, cell)) {
      if (grid.cells[next] !== WALL && !cameFrom.has(next)) cameFrom.set(next, cell);
    }
  }
  return cameFrom;
}

/** The cells that can be reached from each flag. Both hold the same cells if the maze can be won. */
export const reachable = (maze: Maze): Set<number>[] =>
  maze.flags.map((flag) => new Set(flood(maze, flag).keys()));

/** The cells of a shortest way from the first flag to the second, both ends included. */
export function shortestPath(maze: Maze): number[] | undefined {
  const cameFrom = flood(maze, maze.flags[0]);
  const goal = new Set(maze.flags[1]);
  const end = [...cameFrom.keys()].find((cell) => goal.has(cell));
  if (end === undefined) return undefined;

  const path: number[] = [];
  for (let cell: number | undefined = end; cell !== undefined; cell = cameFrom.get(cell)) {
    path.push(cell);
  }
  return path.reverse();
}
