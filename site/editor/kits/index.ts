import type { GameName } from "../../../src/games/list.ts";
import { blocksKit } from "./blocks.ts";
import { breakoutKit } from "./breakout.ts";
import { escapeKit } from "./escape.ts";
import type { Kit } from "./kit.ts";
import { mazeKit } from "./maze.ts";
import { snakeKit } from "./snake.ts";

export const KITS: Record<GameName, Kit> = {
  breakout: breakoutKit,
  blocks: blocksKit,
  snake: snakeKit,
  escape: escapeKit,
  maze: mazeKit,
};
