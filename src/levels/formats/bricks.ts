import { isBreakable } from "../../games/breakout/campaign/characters.ts";
import { BONUSES, BRICKS, COLUMNS, EMPTY, ROWS } from "../../games/breakout/campaign/kinds.ts";
import { rowsOf, textOf } from "../level.ts";
import type { Source, Span } from "../source.ts";
import { checkRow } from "./cells.ts";

export const BRICK_SIGNS = EMPTY + Object.keys(BRICKS).join("");
export const BONUS_SIGNS = EMPTY + Object.keys(BONUSES).join("");

const EMPTY_ROWS: readonly string[] = Array(ROWS).fill(EMPTY.repeat(COLUMNS));

const padded = (rows: string[]): string[] => [...rows, ...EMPTY_ROWS.slice(rows.length)];

/** A level's two grids, in full. */
export function layersOf(text: string): { bricks: string[]; bonuses: string[] } {
  const rows = rowsOf(text);
  return { bricks: rows.slice(0, ROWS), bonuses: padded(rows.slice(ROWS)) };
}

/** The bonus grid is left out where it is empty. */
export const brickText = (bricks: string[], bonuses: string[]): string =>
  textOf(/[^.]/.test(bonuses.join("")) ? [...padded(bricks), ...bonuses] : padded(bricks));

/** Up to 18 rows of bricks, or 18 and then 18 of bonuses. */
export function readBrickRows(source: Source, rows: Span[]): string {
  const cells = rows.map((row, index) =>
    checkRow(source, row, index, index < ROWS ? BRICK_SIGNS : BONUS_SIGNS, COLUMNS),
  );
  const surplus = rows[ROWS];
  if (surplus && rows.length !== ROWS * 2) {
    throw source.refusal(surplus.at, "brickRows", { count: rows.length });
  }
  return brickText(cells.slice(0, ROWS), cells.slice(ROWS));
}

export function countBricks(text: string): { breakable: number; indestructible: number } {
  const bricks = [...layersOf(text).bricks.join("").replaceAll(EMPTY, "")];
  const breakable = bricks.filter(isBreakable).length;
  return { breakable, indestructible: bricks.length - breakable };
}
