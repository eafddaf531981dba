import { LIMITS } from "../limits.ts";
import { type Source, type Span, signAt, spansIn } from "../source.ts";

/** Spaces, commas, semicolons and quotes between cells mean nothing. */
const FILLER = /[\s,;"'`]+/g;
const CELL = /[^\s,;"'`]/g;

export const cellsOf = ({ text }: Span): string => text.replace(FILLER, "");

/** The offset of a row's cell, or of the place after its last. */
export function offsetOf(row: Span, column: number): number {
  let end = row.at;
  let count = 0;
  for (const { at } of spansIn(row, CELL)) {
    if (count++ === column) return at;
    end = at + 1;
  }
  return end;
}

/** A lone row may be a flat array over several lines, or rows with only spaces or commas between. */
export function unfold(rows: Span[]): Span[] {
  const [only] = rows;
  if (!only || rows.length > 1) return rows;
  const pattern = /[^\s,;"'`]{2}/.test(only.text) ? /[^\s,;]+/g : /[^\s,;][^\n]*/g;
  const parts: Span[] = [];
  for (const part of spansIn(only, pattern)) if (parts.push(part) > LIMITS.side) break;
  return parts.length ? parts : rows;
}

const hasSpaces = ({ text }: Span): boolean => /\S +\S/.test(text);

/** Returns a row's cells if each is one of `signs`, and there are `wanted` of them, as in `model`. */
export function checkRow(
  source: Source,
  row: Span,
  index: number,
  signs: string,
  wanted: number,
  model?: Span,
) {
  const cells = cellsOf(row);
  if (Math.max(cells.length, index + 1) > LIMITS.side) {
    throw source.refusal(row.at, "tooLarge", { most: LIMITS.side });
  }
  checkSigns(source, cells, index, signs, (column) => offsetOf(row, column));
  const hole = row.text.search(/[,;][,;][^\s,;]/);
  if (hole >= 0) throw source.refusal(row.at + hole + 1, "emptyCell", { row: index + 1 });
  if (cells.length === wanted && wanted) return cells;
  const values = { row: index + 1, count: cells.length, wanted: wanted || 1 };
  // Spaces may have been meant as empty cells, in whichever of the two rows is the shorter.
  const shorter = cells.length < wanted ? row : model;
  const isSpaced = signs.includes(".") && shorter && hasSpaces(shorter);
  throw source.refusal(offsetOf(row, wanted), isSpaced ? "raggedSpaces" : "ragged", values);
}

export function checkSigns(
  source: Source,
  cells: string,
  index: number,
  signs: string,
  offsetAt: (column: number) => number,
): void {
  for (let column = 0; column < cells.length; column++) {
    if (signs.includes(cells.charAt(column))) continue;
    const values = { sign: signAt(cells, column), row: index + 1, allowed: [...signs].join(" ") };
    throw source.refusal(offsetAt(column), "unknownSign", values);
  }
}
