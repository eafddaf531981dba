import { DIRECTIONS, type Direction } from "../../core/geometry.ts";
import { neighbour } from "../../core/grid.ts";
import { HEADS, PORTALS, snakeAt } from "../flaws.ts";
import { cellsWith, flood, gridOf } from "../grid.ts";
import { rowsOf } from "../level.ts";
import { adviceOn, type Verdict } from "./verdict.ts";

export function judgeSnake(text: string): Verdict {
  const grid = gridOf(rowsOf(text));
  const { cells } = grid;
  const [head = 0] = cellsWith(grid, HEADS);
  const body = snakeAt(grid, head);
  const twins = new Map<number, number>();
  for (const sign of PORTALS) {
    const [one, other] = cellsWith(grid, sign);
    if (one !== undefined && other !== undefined) twins.set(one, other).set(other, one);
  }

  const stepsFrom = (cell: number) =>
    [...DIRECTIONS.keys()].flatMap((direction) => {
      const next = neighbour(grid, cell, direction as Direction);
      return next === undefined ? [] : (twins.get(next) ?? next);
    });
  const isOpen = (cell: number) => cells[cell] !== "#";

  if (!stepsFrom(head).some((cell) => isOpen(cell) && !body.includes(cell))) {
    return { fault: { code: "boxedIn", cells: [head] } };
  }
  const reached = flood(body, isOpen, stepsFrom);
  return adviceOn(
    "sealedCells",
    cellsWith(grid, ".").filter((cell) => !reached.has(cell)),
  );
}
