import type { GameName } from "../games/list.ts";
import { findFlaw, findLack } from "./flaws.ts";
import { judgeBricks } from "./verdicts/bricks.ts";
import { judgeEscape } from "./verdicts/escape.ts";
import { judgeMaze } from "./verdicts/maze.ts";
import { judgeSnake } from "./verdicts/snake.ts";
import type { Verdict } from "./verdicts/verdict.ts";

const JUDGES: Record<GameName, (text: string, withAdvice: boolean) => Verdict> = {
  maze: judgeMaze,
  breakout: judgeBricks,
  // Every block breaks, so each opens the way to the next.
  blocks: () => ({}),
  snake: judgeSnake,
  escape: judgeEscape,
};

/** Whether a level that was read can be won. Without `withAdvice`, slow searches are left out. */
export function judgeLevel(game: GameName, text: string, withAdvice = true): Verdict {
  const fault = findFlaw(game, text) ?? findLack(game, text);
  return fault ? { fault } : JUDGES[game](text, withAdvice);
}
