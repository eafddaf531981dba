import { COLUMNS } from "../../games/breakout/campaign/characters.ts";
import type { GameName } from "../../games/list.ts";
import { type Source, signAt } from "../source.ts";
import { cellsOf } from "./cells.ts";
import type { Draft } from "./draft.ts";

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
  const isBrickRow = cells.length === COLUMNS && /^[.#@*!a-kvx-zE-K]+$/.test(cells);
  if (isBrickRow && has(/[@*!a-kx-zE-K]/)) return "breakout";
  if (/^[.#]|^[.#^><vABC]+$/.test(cells)) return "snake";
  throw source.refusal(first.at, "unknownFormat", { sign: signAt(first.text, 0) });
}
