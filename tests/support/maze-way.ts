import { shortestPath } from "../../src/games/maze/solve.ts";

/** Calls `moveTo` with each cell from flag to flag, as shares (0 to 1) of the field's width and height. */
export async function followMaze(maze, moveTo) {
  const { columns, rows } = maze;
  for (const cell of shortestPath(maze)) {
    await moveTo(((cell % columns) + 0.5) / columns, (Math.floor(cell / columns) + 0.5) / rows);
  }
}
