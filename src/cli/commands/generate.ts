import type { Command } from "commander";
import { SetupError, wholeNumber } from "../../core/setup.ts";
import { DIFFICULTIES, generateFrom } from "../../levels/generate.ts";
import type { Level } from "../../levels/level.ts";
import { LIMITS } from "../../levels/limits.ts";
import { type Destination, savePack } from "../save-pack.ts";

interface Options extends Destination {
  seed: string;
  size: string;
  difficulty: string;
  count: number;
}

/** More than a level's heading takes in a pack. */
const HEADING_BYTES = 20;

function readSize({ size, to }: Options) {
  const [, across, down = across] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(size) ?? [];
  if (!across) throw new SetupError(`Bad size "${size}". Use columns x rows, such as 21x15.`);
  const [columns, rows] = [Number(across), Number(down)];
  if (to === "micromouse" && !(columns % 2 && rows % 2)) {
    throw new SetupError(
      `Bad size "${size}". A micromouse maze needs odd sides, such as 33x33 for 16 x 16 cells.`,
    );
  }
  return { columns, rows };
}

function readDifficulty(text: string): number {
  const named = Object.entries(DIFFICULTIES).find(([name]) => name === text.toLowerCase());
  if (named) return named[1];
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new SetupError(
    `Bad difficulty "${text}". Use easy, normal, hard, or a number from 0 to 1.`,
  );
}

/** Makes no pack that is too large to be read again. */
function generateLevels(options: Options): Level[] {
  const recipe = { ...readSize(options), difficulty: readDifficulty(options.difficulty) };
  const fitting = Math.floor(LIMITS.bytes / ((recipe.columns + 1) * recipe.rows + HEADING_BYTES));
  const length = wholeNumber("count", options.count, Math.min(fitting || 1, LIMITS.levels));
  return Array.from({ length }, (_, index) => ({
    text: generateFrom(options.seed, recipe, index),
  }));
}

export function generate(options: Options, command: Command): void {
  let levels: Level[];
  try {
    levels = generateLevels(options);
  } catch (error) {
    command.error(`error: ${(error as Error).message}`);
  }
  savePack({ game: "maze", levels }, options);
}
