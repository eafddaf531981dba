import type { Grid } from "../core/grid.ts";

/** Rows of characters as a grid. */
export const gridOf = (rows: readonly string[]): Grid<string> => ({
  columns: rows[0]?.length ?? 0,
  rows: rows.length,
  cells: rows.join("").split(""),
});

/** The cells whose sign is one of `signs`. */
export function cellsWith({ cells }: Grid<string>, signs: string): number[] {
  const found: number[] = [];
  for (const [cell, sign] of cells.entries()) if (signs.includes(sign)) found.push(cell);
  return found;
}
