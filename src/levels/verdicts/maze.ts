import { neighbours } from "../../core/grid.ts";
import { type Maze, parseMaze, WALL } from "../../games/maze/level.ts";
import { shortestPath } from "../../games/maze/solve.ts";
import type { Verdict } from "./verdict.ts";

/** The route that crosses the fewest walls: all that is open is flooded, then one more wall, and so on. */
function routeThroughWalls(maze: Maze): number[] {
  const [starts, goals] = maze.flags;
  const isGoal = new Set(goals);
  const cameFrom = new Map<number, number | undefined>(starts.map((cell) => [cell, undefined]));
  for (let wave = [...starts]; wave.length; ) {
    const walls: number[] = [];
    for (const cell of wave) {
      if (isGoal.has(cell)) {
        const route = [];
        for (let at: number | undefined = cell; at !== undefined; at = cameFrom.get(at))
          route.push(at);
        return route.reverse();
      }
      for (const next of neighbours(maze, cell)) {
        if (cameFrom.has(next)) continue;
        cameFrom.set(next, cell);
        (maze.cells[next] === WALL ? walls : wave).push(next);
      }
    }
    wave = walls;
  }
  return [];
}

export function judgeMaze(text: string): Verdict {
  const maze = parseMaze(text);
  const route = shortestPath(maze);
  if (route) return { route };
  const nearly = routeThroughWalls(maze);
  const cells = nearly.filter((cell) => maze.cells[cell] === WALL);
  return { fault: { code: "noRoute", cells }, route: nearly };
}
