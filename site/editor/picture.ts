import type { Point } from "../../src/core/geometry.ts";
import type { GridSize } from "../../src/core/grid.ts";
import type { BlockPlan } from "../../src/levels/formats/escape.ts";
import { gridOf } from "../../src/levels/grid.ts";

/** A level as the editor holds it. A picture is never changed: each edit makes another. */
export interface Picture extends GridSize {
  /** The signs of the level's text, in reading order. Breakout has a second layer, of bonuses. */
  layers: string[][];
  /** Escape's blocks, and the one that was last touched. */
  blocks?: BlockPlan[];
  chosen?: number;
}

export type Axis = "x" | "y";

export function pictureOf(first: string[], ...others: string[][]): Picture {
  const { columns, rows, cells } = gridOf(first);
  return { columns, rows, layers: [cells, ...others.map((layer) => gridOf(layer).cells)] };
}

export const rowsIn = ({ columns, rows, layers }: Picture, layer = 0): string[] =>
  Array.from(
    { length: rows },
    (_, row) => layers[layer]?.slice(row * columns, (row + 1) * columns).join("") ?? "",
  );

export const isInside = ({ columns, rows }: GridSize, { x, y }: Point): boolean =>
  x >= 0 && x < columns && y >= 0 && y < rows;

export const indexOf = ({ columns }: GridSize, { x, y }: Point): number => y * columns + x;

export const pointOf = ({ columns }: GridSize, cell: number): Point => ({
  x: cell % columns,
  y: Math.floor(cell / columns),
});

export const opposite = ({ columns, rows }: GridSize, point: Point, axis: Axis): Point => ({
  ...point,
  [axis]: (axis === "x" ? columns : rows) - 1 - point[axis],
});

/** A picture in which each layer's rows have been changed in the same way. */
export function mapRows(picture: Picture, change: (rows: string[]) => string[]): Picture {
  const [first = [], ...others] = picture.layers.map((_, layer) => change(rowsIn(picture, layer)));
  return pictureOf(first, ...others);
}
