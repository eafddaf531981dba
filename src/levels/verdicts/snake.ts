import { ahead, boardOf, flood, NOWHERE, WAYS } from "../../games/snake/arcade/board.ts";
import { parseLevel } from "../../games/snake/arcade/level.ts";
import { snakeAt } from "../flaws.ts";
import { cellsWith, gridOf } from "../grid.ts";
import { rowsOf } from "../level.ts";
import { adviceOn, type Verdict } from "./verdict.ts";

export function judgeSnake(text: string): Verdict {
  const level = parseLevel(text);
  const { head } = level;
  const board = boardOf(level, false);
  const grid = gridOf(rowsOf(text));
  const shut = [NOWHERE, ...snakeAt(grid, head)];
  if (WAYS.every((way) => shut.includes(ahead(board, head, way)))) {
    return { fault: { code: "boxedIn", cells: [head] } };
  }
  const reached = flood(board, head);
  return adviceOn(
    "sealedCells",
    cellsWith(grid, ".").filter((cell) => !reached.has(cell)),
  );
}
