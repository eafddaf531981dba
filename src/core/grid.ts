import { type Box, clamp, DIRECTIONS, type Direction } from "./geometry.ts";

export interface GridSize {
  columns: number;
  rows: number;
}

/** Cells in reading order: the cell at (column, row) is `cells[row * columns + column]`. */
export interface Grid<Cell = number> extends GridSize {
  cells: Cell[];
}

/** Reads rows of digits that are known to be sound. What people type goes through `levels/` first. */
export function parseGrid(text: string): Grid {
  const rows = text.match(/\d+/g) ?? [];
  const cells = [...rows.join("")].map(Number);
  return { columns: cells.length / rows.length, rows: rows.length, cells };
}

/**
 * Visits the cells that a box touches. `first` is the box of cell 0, gap included.
 * Division finds them, so the cost does not depend on the size of the grid.
 */
export function eachCellIn(
  { columns, rows }: GridSize,
  first: Box,
  area: Box,
  visit: (index: number) => void,
): void {
  // The margin takes in cells that the area only touches, whose edges were rounded.
  const margin = 0.01;
  const left = Math.floor((area.x - first.x - margin) / first.width);
  const right = Math.floor((area.x + area.width - first.x + margin) / first.width);
  const top = Math.floor((area.y - first.y - margin) / first.height);
  const bottom = Math.floor((area.y + area.height - first.y + margin) / first.height);
  for (let row = clamp(top, 0, rows); row <= bottom && row < rows; row++) {
    for (let column = clamp(left, 0, columns); column <= right && column < columns; column++) {
      visit(row * columns + column);
    }
  }
}

/** The box of a cell in a grid of squares that starts at the field's corner. */
export const squareAt = (index: number, columns: number, side: number): Box => ({
  x: (index % columns) * side,
  y: Math.floor(index / columns) * side,
  width: side,
  height: side,
});

/** The cell at (column, row), or undefined outside the grid. */
export const cellAt = (grid: GridSize, column: number, row: number): number | undefined =>
  column >= 0 && column < grid.columns && row >= 0 && row < grid.rows
    ? row * grid.columns + column
    : undefined;

/** The cell next to `cell`, or undefined past the edge. */
export function neighbour(grid: GridSize, cell: number, direction: Direction): number | undefined {
  const { x, y } = DIRECTIONS[direction];
  return cellAt(grid, (cell % grid.columns) + x, Math.floor(cell / grid.columns) + y);
}

/** The cells that share a side with `cell`. */
export const neighbours = (grid: GridSize, cell: number): number[] =>
  ([0, 1, 2, 3] as const)
    .map((direction) => neighbour(grid, cell, direction))
    .filter((next) => next !== undefined);
