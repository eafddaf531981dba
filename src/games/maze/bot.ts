import type { Bot } from "../../core/bot.ts";
import { clamp } from "../../core/geometry.ts";
import { type MazeState, middleOf } from "./rules.ts";
import { shortestPath } from "./solve.ts";

/** A steady hand takes this many frames from one cell to the next. */
const FRAMES_PER_CELL = 8;

/** Takes the marker on a flag, and leads it along the middle of the shortest path. */
export function createBot(): Bot<MazeState> {
  let way: number[] | undefined;
  return (state) => {
    way ??= shortestPath(state) ?? [];
    const [cell] = way;
    if (cell === undefined) return [];
    const { marker, side, held } = state;
    const middle = middleOf(state, cell);
    const reach = held ? Math.ceil(side / FRAMES_PER_CELL) : Infinity;
    const x = marker.x + clamp(middle.x - marker.x, -reach, reach);
    const y = marker.y + clamp(middle.y - marker.y, -reach, reach);
    if (x === middle.x && y === middle.y) way.shift();
    return [{ kind: "point", x, y }];
  };
}
