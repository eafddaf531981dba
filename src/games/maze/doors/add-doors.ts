import { neighbours } from "../../../core/grid.ts";
import { parseMaze, WALL } from "../level.ts";
import { shortestPath } from "../solve.ts";

/** Door cells. Each kind is open while the other is shut. */
export const FIRST_DOOR = 4;
export const SECOND_DOOR = 5;

/** Hangs doors along a maze's way, at least `gap` cells apart, where it runs straight between walls. */
export function addDoors(text: string, gap: number): string {
  const maze = parseMaze(text);
  const { cells, columns } = maze;
  const route = shortestPath(maze) ?? [];
  let doors = 0;
  let since = gap - 2;
  for (const cell of route.slice(1, -1)) {
    const [one = 0, other = 0, third] = neighbours(maze, cell).filter((at) => cells[at] !== WALL);
    const isStraight = third === undefined && one + other === cell * 2;
    if (++since < gap || !isStraight) continue;
    cells[cell] = doors++ % 2 ? SECOND_DOOR : FIRST_DOOR;
    since = 0;
  }
  return cells.map((kind, cell) => ((cell + 1) % columns ? kind : `${kind}|`)).join("");
}
