// The work of `pocket-arcade level`.
import { createReadStream } from "node:fs";
import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { Command } from "commander";
import { SetupError, wholeNumber } from "../core/setup.ts";
import { checkPack, type LevelReport, type PackReport, SQUARES_PER_CELL } from "../levels/check.ts";
import { decodeText } from "../levels/decode.ts";
import { DIFFICULTIES, generateFrom } from "../levels/generate.ts";
import type { Format, Level, Pack, ReadPack, Style } from "../levels/level.ts";
import { LIMITS } from "../levels/limits.ts";
import { describeProblem, fill, LevelError } from "../levels/problems.ts";
import { readPack } from "../levels/read.ts";
import { tooLong } from "../levels/source.ts";
import { writePack } from "../levels/write.ts";

const REFUSED = 1;

interface Output {
  to: Style;
  output?: string;
}

/** "no such file or directory", without Node's codes around it. */
function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A name from a file must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, "\ufffd");

async function open(file: string, game?: string): Promise<ReadPack> {
  if (file !== "-" && (await stat(file)).isDirectory()) {
    throw new Error(`This is a folder. Name the files in it, such as ${join(file, "*")}`);
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    if (size > LIMITS.bytes) throw tooLong();
    chunks.push(chunk);
  }
  return readPack(decodeText(Buffer.concat(chunks)), { game });
}

/** The game and the editor count squares, and a micromouse cell with its wall is two of them. */
function describePath(count: number, format: Format): string {
  return format === "micromouse"
    ? fill("{count} micromouse {count:cell|cells} ({squares} squares in the editor)", {
        count,
        squares: count * SQUARES_PER_CELL,
      })
    : fill("{count} {count:square|squares}", { count });
}

function describeLevel(level: LevelReport, index: number, format: Format): string {
  const { name, author, reason, advice, breakable, indestructible, shortestPath } = level;
  const facts = [
    reason ? `NOT PLAYABLE. ${reason}` : "playable.",
    breakable && `Bricks: ${breakable} breakable, ${indestructible} indestructible.`,
    shortestPath && `Shortest path: ${describePath(shortestPath, format)}.`,
    advice,
  ];
  const label = [`Level ${index + 1}`, name && `"${name}"`, author && `by ${author}`];
  return `${label.filter(Boolean).join(" ")}: ${facts.filter(Boolean).join(" ")}`;
}

function describePack(file: string, { format, levels, warnings = [] }: PackReport): string {
  const playable = levels.filter((level) => level.playable).length;
  const lines = [
    ...levels.map((level, index) => describeLevel(level, index, format)),
    ...warnings.map((each) => `Warning: ${each}`),
  ];
  return [`${file}: ${format}, ${playable} of ${levels.length} playable`, ...lines]
    .map(printable)
    .join("\n  ");
}

export async function check(files: string[], { game, json }: { game?: string; json?: boolean }) {
  for (const file of files) {
    try {
      const report = checkPack(await open(file, game));
      console.log(json ? JSON.stringify({ file, ...report }) : describePack(file, report));
      if (report.levels.some((level) => !level.playable)) process.exitCode = REFUSED;
    } catch (error) {
      const place = error instanceof LevelError && error.problem.place;
      if (json) console.log(JSON.stringify({ file, error: causeOf(error), ...place }));
      else console.error(printable(`${file}: ${causeOf(error)}`));
      process.exitCode = REFUSED;
    }
  }
}

async function put(pack: Pack, { to, output }: Output): Promise<void> {
  const text = writePack(pack, to);
  if (!output) return void process.stdout.write(text);
  await writeFile(output, text, { flag: "wx" }).catch((error) => {
    throw new Error(`${output}: ${causeOf(error)}`);
  });
}

export async function convert(file: string, options: Output & { game?: string; stage?: number }) {
  const { game, levels, warnings } = await open(file, options.game).catch((error) => {
    throw new Error(printable(`${file}: ${causeOf(error)}`));
  });
  for (const warning of warnings) console.error(`${file}: ${describeProblem(warning)}`);
  const stage = options.stage && wholeNumber("stage", options.stage, levels.length);
  const chosen = stage ? levels.slice(stage - 1, stage) : levels;
  await put({ game, levels: chosen }, options);
  if (options.to === "micromouse" && chosen.some(({ name, author }) => name || author)) {
    console.error(`${file}: A micromouse file has no place for the name and author.`);
  }
}

interface Recipe {
  seed: string;
  size: string;
  difficulty: string;
  count: number;
}

function generateLevels({ seed, size, difficulty, count, to }: Recipe & Output): Level[] {
  const [, columns, rows = columns] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(size) ?? [];
  if (!columns) throw new SetupError(`Bad size "${size}". Use columns x rows, such as 21x15.`);
  const named = Object.entries(DIFFICULTIES).find(([name]) => name === difficulty.toLowerCase());
  if (!named && !/^[\d.]+$/.test(difficulty)) {
    throw new SetupError(
      `Bad difficulty "${difficulty}". Use easy, normal, hard, or a number from 0 to 1.`,
    );
  }
  const recipe = {
    columns: Number(columns),
    rows: Number(rows),
    difficulty: named?.[1] ?? Number(difficulty),
  };
  if (to === "micromouse" && !(recipe.columns % 2 && recipe.rows % 2)) {
    throw new SetupError(
      `Bad size "${size}". A micromouse maze needs odd sides, such as 33x33 for 16 x 16 cells.`,
    );
  }
  const headings = 20;
  const most = Math.floor(LIMITS.bytes / ((recipe.columns + 1) * recipe.rows + headings)) || 1;
  const length = wholeNumber("count", count, Math.min(most, LIMITS.levels));
  return Array.from({ length }, (_, index) => ({ text: generateFrom(seed, recipe, index) }));
}

export async function generate(options: Output & Recipe, command: Command) {
  let levels: Level[];
  try {
    levels = generateLevels(options);
  } catch (error) {
    return command.error(`error: ${causeOf(error)}`);
  }
  await put({ game: "maze", levels }, options);
}
