import { COLUMNS } from "../../games/breakout/campaign/characters.ts";
import type { Span } from "../source.ts";
import { cellsOf } from "./cells.ts";
import { BRICK_ROW } from "./recognise.ts";

/** Tells `# My level` from a row of Snake or Breakout that begins with a wall. */
export function isTitle(line: Span, text: string): boolean {
  if (!/^\s*#+[ \p{L}][^#|]*$/u.test(line.text)) return false;
  const cells = cellsOf(line);
  if (cells.length === COLUMNS && BRICK_ROW.test(cells)) return false;
  const end = line.at + line.text.length;
  const isAboveDigits = /^[\s["']*\d/.test(text.slice(end, end + 80));
  const hasWords = /# /.test(line.text) && /\p{L}{2}/u.test(line.text);
  return isAboveDigits || (hasWords && /[^.#^><vABC]/.test(cells));
}
