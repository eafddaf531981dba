import { rowsOf, textOf } from "../level.ts";
import type { Source, Span } from "../source.ts";
import { checkRow } from "./cells.ts";

export const BRICK_COLUMNS = 14;
export const BRICK_ROWS = 18;
export const BRICK_SIGNS = ".E#@abcvxyzdefghijk*!FGHIJK";
export const BONUS_SIGNS = ".012345gl+-<>sfp~bwmW*c}{&!jd?";
export const WALL_SIGNS = "E#@";

const EMPTY_ROWS: readonly string[] = Array(BRICK_ROWS).fill(".".repeat(BRICK_COLUMNS));

const padded = (rows: string[]): string[] => [...rows, ...EMPTY_ROWS.slice(rows.length)];

/** A level's two grids, in full. */
export function layersOf(text: string): { bricks: string[]; bonuses: string[] } {
  const rows = rowsOf(text);
  return { bricks: rows.slice(0, BRICK_ROWS), bonuses: padded(rows.slice(BRICK_ROWS)) };
}

/** The bonus grid is left out where it is empty. */
export const brickText = (bricks: string[], bonuses: string[]): string =>
  textOf(/[^.]/.test(bonuses.join("")) ? [...padded(bricks), ...bonuses] : padded(bricks));

/** Up to 18 rows of bricks, or 18 and then 18 of bonuses. */
export function readBrickRows(source: Source, rows: Span[]): string {
  const cells = rows.map((row, index) =>
    checkRow(source, row, index, index < BRICK_ROWS ? BRICK_SIGNS : BONUS_SIGNS, BRICK_COLUMNS),
  );
  const surplus = rows[BRICK_ROWS];
  if (surplus && rows.length !== BRICK_ROWS * 2) {
    throw source.refusal(surplus.at, "brickRows", { count: rows.length });
  }
  return brickText(cells.slice(0, BRICK_ROWS), cells.slice(BRICK_ROWS));
}

export function countBricks(text: string): { breakable: number; indestructible: number } {
  const bricks = [...layersOf(text).bricks.join("").replaceAll(".", "")];
  const indestructible = bricks.filter((sign) => WALL_SIGNS.includes(sign)).length;
  return { breakable: bricks.length - indestructible, indestructible };
}
