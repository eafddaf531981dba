import { COLUMNS } from "../../games/breakout/campaign/characters.ts";
import type { GameName } from "../../games/list.ts";
import { type Source, signAt } from "../source.ts";
import { cellsOf } from "./cells.ts";
import type { Draft } from "./draft.ts";

export const BRICK_ROW = /^[.#@*!a-kvx-zE-K]+$/;

/** Six numbers, unless they are all single digits (one row of a grid) or all long (six rows). */
function isBlock(row: string): boolean {
  const numbers = row.slice(0, 200).match(/-?\d+/g) ?? [];
  const isGrid =
    /^[01345\s,;"'`]*$/.test(row) && new Set(numbers.map(({ length }) => length)).size === 1;
  return numbers.length > 3 && numbers.some(({ length }) => length > 1) && !isGrid;
}

/** The game that rows are for, where nothing else says. */
export function recognise(source: Source, drafts: [Draft, ...Draft[]]): GameName {
  const [first] = drafts[0].rows;
  const has = (pattern: RegExp) =>
    drafts.some(({ rows }) => rows.some(({ text }) => pattern.test(text)));
  const cells = cellsOf(first);
  if (/^[-\d]/.test(cells)) return isBlock(first.text) ? "escape" : has(/3/) ? "maze" : "blocks";
  // The two games share `.`, `#` and `v`.
  const maySnake = /^[.#]|^[.#^><vABC]+$/.test(cells);
  if (BRICK_ROW.test(cells) && has(/[@*!a-kx-zE-K]/)) {
    // Rows of the wrong width are bricks too, unless a snake's head is among them.
    if (cells.length === COLUMNS || !maySnake || !has(/[\^><v]/)) return "breakout";
  }
  if (maySnake) return "snake";
  throw source.refusal(first.at, "unknownFormat", { sign: signAt(first.text, 0) });
}
