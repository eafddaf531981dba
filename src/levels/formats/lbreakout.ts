import { COLUMNS, ROWS } from "../../games/breakout/campaign/characters.ts";
import type { Level } from "../level.ts";
import type { Source, Span } from "../source.ts";
import { BONUS_SIGNS, BRICK_SIGNS, brickText, layersOf } from "./bricks.ts";
import { checkSigns } from "./cells.ts";

export const isLBreakout = (text: string): boolean =>
  /^\s*(Version:|Level:[^\S\n]*\n)/.test(text) ||
  (/^\s*Level:/.test(text) && text.includes("Bricks:"));

/** An LBreakout level set: 41 lines a level, each of which is known by its place alone. */
export function readLBreakout(source: Source): Level[] {
  const { text } = source;
  const levels: Level[] = [];
  const filled = /\S/g;
  let at = 0;
  let warnedOf = 0;

  function nextLine(): Span {
    if (at >= text.length) throw source.refusal(text.length, "cutOff");
    const end = text.indexOf("\n", at);
    const line = { text: text.slice(at, end < 0 ? undefined : end), at };
    at += line.text.length + 1;
    return line;
  }

  /** Returns false if only blanks are left. */
  function skipBlanks(): boolean {
    filled.lastIndex = at;
    at = filled.exec(text)?.index ?? text.length;
    return at < text.length;
  }

  /** Returns how far the keyword is indented, as it is in an attribute. */
  function keyword(wanted: string): number {
    skipBlanks();
    const line = nextLine();
    if (!line.text.startsWith(wanted)) throw source.refusal(line.at, "expected", { wanted });
    return line.at - text.lastIndexOf("\n", line.at) - 1;
  }

  function readRow(index: number, signs: string, indent: number): string {
    if (/^[ \t]*$/.test(text.slice(at, at + indent))) at += indent;
    const line = nextLine();
    const cells = line.text.slice(0, COLUMNS).replaceAll(" ", ".");
    if (cells.length < COLUMNS) {
      const values = { row: index + 1, count: cells.length, wanted: COLUMNS };
      throw source.refusal(line.at + cells.length, "ragged", values);
    }
    checkSigns(source, cells, index, signs, (column) => line.at + column);
    // One warning a level is enough.
    if (/[^.\s]/.test(line.text.slice(COLUMNS)) && warnedOf !== source.level) {
      warnedOf = source.level;
      source.warn(line.at + COLUMNS, "cutRow");
    }
    return cells;
  }

  function readGrid(heading: string, signs: string): string[] {
    const indent = keyword(heading);
    return Array.from({ length: ROWS }, (_, index) => readRow(index, signs, indent));
  }

  while (skipBlanks()) {
    // Sets that were joined end to end have a version each.
    if (text.startsWith("Version:", at)) {
      nextLine();
      continue;
    }
    source.allowAnother(levels.length, at);
    source.level = levels.length + 1;
    keyword("Level:");
    const author = source.label(nextLine());
    const name = source.label(nextLine());
    const bricks = readGrid("Bricks:", BRICK_SIGNS);
    levels.push({ text: brickText(bricks, readGrid("Bonus:", BONUS_SIGNS)), name, author });
  }
  return levels;
}

export function writeLBreakout(levels: readonly Level[]): string {
  const lines = levels.flatMap(({ text, name = "", author = "" }) => {
    const { bricks, bonuses } = layersOf(text);
    return ["Level:", author, name, "Bricks:", ...bricks, "Bonus:", ...bonuses];
  });
  return `Version: 1.00\n${lines.join("\n")}\n`;
}
