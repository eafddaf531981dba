import type { Direction } from "../core/geometry.ts";
import { type Grid, neighbour, parseGrid } from "../core/grid.ts";
import type { GameName } from "../games/list.ts";
import { findFlags } from "../games/maze/level.ts";
import { HEADS, PORTALS } from "../games/snake/arcade/level.ts";
import { countBricks } from "./formats/bricks.ts";
import { cellsWith, gridOf } from "./grid.ts";
import { rowsOf } from "./level.ts";
import type { Problem } from "./problems.ts";

function mazeFlaw(text: string): Problem | undefined {
  const flags = findFlags(parseGrid(text));
  if (flags.length === 2) return;
  return { code: "flags", values: { count: flags.length }, cells: flags.flat() };
}

/** The snake at the start, head first. It is short where the edge is in the way. */
export function snakeAt(grid: Grid<string>, head: number): number[] {
  const back = ((HEADS.indexOf(grid.cells[head] ?? "") + 2) % 4) as Direction;
  const neck = neighbour(grid, head, back);
  const tail = neck === undefined ? neck : neighbour(grid, neck, back);
  return [head, neck, tail].filter((cell) => cell !== undefined);
}

function snakeFlaw(text: string): Problem | undefined {
  const grid = gridOf(rowsOf(text));
  const heads = cellsWith(grid, HEADS);
  const [head] = heads;
  if (head === undefined || heads.length > 1) {
    return { code: "heads", values: { count: heads.length }, cells: heads };
  }
  const onFloor = snakeAt(grid, head).filter((cell) => grid.cells[cell] === ".");
  if (onFloor.length < 2) return { code: "body", cells: heads };
  for (const sign of PORTALS) {
    const cells = cellsWith(grid, sign);
    const count = cells.length;
    if (count && count !== 2) return { code: "portal", values: { sign, count }, cells };
  }
}

/** What makes sound rows no level at all, so that the reader refuses them. */
export function findFlaw(game: GameName, text: string): Problem | undefined {
  if (game === "maze") return mazeFlaw(text);
  if (game === "snake") return snakeFlaw(text);
}

/** What leaves the rules with nothing to play. Packs hold such levels, so they are read. */
export function findLack(game: GameName, text: string): Problem | undefined {
  const isBare =
    game === "blocks" ? !text.includes("1") : game === "breakout" && !countBricks(text).breakable;
  if (isBare) return { code: "nothingToBreak" };
}
