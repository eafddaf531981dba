import { countBricks } from "./formats/bricks.ts";
import { judgeLevel } from "./judge.ts";
import type { Format, Level, ReadPack } from "./level.ts";
import { describeProblem } from "./problems.ts";

export interface LevelReport {
  name: string;
  author?: string;
  playable: boolean;
  reason?: string;
  advice?: string;
  breakable?: number;
  indestructible?: number;
  /** In moves between the file's own cells; null where there is no route. */
  shortestPath?: number | null;
}

export interface PackReport {
  format: Format;
  game: string;
  levels: LevelReport[];
  warnings?: string[];
}

/** In a micromouse maze, from one cell to the next. */
export const SQUARES_PER_CELL = 2;

function checkLevel({ format, game }: ReadPack, { text, name = "", author }: Level): LevelReport {
  const { fault, advice, route = [] } = judgeLevel(game, text);
  const stepsPerMove = format === "micromouse" ? SQUARES_PER_CELL : 1;
  return {
    name,
    ...(author && { author }),
    playable: !fault,
    ...(fault && { reason: describeProblem(fault) }),
    ...(advice && { advice: describeProblem(advice) }),
    ...(game === "breakout" && countBricks(text)),
    ...(game === "blocks" && { breakable: text.replace(/[^1]+/g, "").length, indestructible: 0 }),
    ...(game === "maze" && { shortestPath: fault ? null : (route.length - 1) / stepsPerMove }),
  };
}

/** The verdict and the figures of every level in a pack, as plain JSON. */
export function checkPack(pack: ReadPack): PackReport {
  const { format, game, levels, warnings } = pack;
  return {
    format,
    game,
    levels: levels.map((level) => checkLevel(pack, level)),
    ...(warnings.length && { warnings: warnings.map((warning) => describeProblem(warning)) }),
  };
}
