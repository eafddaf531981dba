import type { Direction } from "../../../core/geometry.ts";
import type { Grid } from "../../../core/grid.ts";

export const FLOOR = 0;
export const WALL = 1;

/** The head's start, in the order of `DIRECTIONS`. */
export const HEADS = "^>v<";
export const PORTALS = "ABC";

export type Portal = [cell: number, twin: number];

export interface Level extends Grid {
  head: number;
  heading: Direction;
  portals: Portal[];
}

const rowsOf = (text: string): string[] => text.match(/[^|\s]+/g) ?? [];

/** Reads a level that is known to be sound. What people type goes through `levels/` first. */
export function parseLevel(text: string): Level {
  const rows = rowsOf(text);
  const signs = [...rows.join("")];
  const head = signs.findIndex((sign) => HEADS.includes(sign));
  return {
    columns: signs.length / rows.length,
    rows: rows.length,
    cells: signs.map((sign) => (sign === "#" ? WALL : FLOOR)),
    head,
    heading: HEADS.indexOf(signs[head] ?? ">") as Direction,
    portals: [...PORTALS]
      .map((letter): Portal => [signs.indexOf(letter), signs.lastIndexOf(letter)])
      .filter(([cell, twin]) => cell !== twin),
  };
}

const EMPTY_ROWS = ".............|".repeat(5);

/** The board with no walls. */
export const OPEN_FIELD = `${EMPTY_ROWS}...>.........|${EMPTY_ROWS}`;

/** A shipped level is 13 × 11, and grows after these columns and rows. */
const COLUMN_SEAMS = [1, 4, 7, 10];
const ROW_SEAMS = [1, 3, 6, 8];

/** What grows is wall only between two walls, so walls stay thin and every passage stays open. */
const between = (a?: string, b?: string) => (a === "#" && b === "#" ? "#" : ".");

/** A shipped level with `extra` more lines at each seam. */
export function stretch(text: string, extra: number): string {
  const widen = (row: string) =>
    row.replace(/./g, (sign, column) =>
      COLUMN_SEAMS.includes(column) ? sign + between(sign, row[column + 1]).repeat(extra) : sign,
    );
  const rows = rowsOf(text).map(widen);
  const lengthen = (row: string, index: number) => {
    const grown = row.replace(/./g, (sign, column) => between(sign, rows[index + 1]?.[column]));
    return `${row}|${`${grown}|`.repeat(ROW_SEAMS.includes(index) ? extra : 0)}`;
  };
  return rows.map(lengthen).join("");
}
