import type { Box, Point, Size } from "../../../src/core/geometry.ts";
import type { GridSize } from "../../../src/core/grid.ts";
import type { Color, Pen } from "../../../src/core/view.ts";
import type { Axis, Picture } from "../picture.ts";

export type Tool =
  "pencil" | "line" | "rectangle" | "box" | "fill" | "hand" | "block" | "move" | "aim" | "erase";

export interface Brush {
  sign: string;
  layer: number;
  /** A thing of which a level has only so many, counting all of `signs`. It is placed, not painted. */
  limit?: { signs: string; most: number };
}

/** What the maker has in hand. */
export interface Choice {
  tool: Tool;
  brush: Brush;
  /** The axes on which every stroke is mirrored. */
  mirrors: Axis[];
}

/** Gives the picture as it is once a stroke has gone on to a cell. */
export type Stroke = (to: Point) => Picture;

/** All that tells one game's editor from another's. */
export interface Kit {
  /** A small level to begin from. */
  starter: string;
  /** A cell's size in logical pixels. */
  cell: Size;
  tools: Tool[];
  brushes: [Brush, ...Brush[]];
  /** The sign that rubs out. */
  blank: string;
  open(text: string): Picture;
  close(picture: Picture): string;
  stroke(picture: Picture, from: Point, choice: Choice): Stroke;
  flip(picture: Picture, axis: Axis): Picture;
  /** Missing where the game has one size. */
  resize?(picture: Picture, size: GridSize): Picture;
  draw(pen: Pen, picture: Picture, area: Box): void;
  /** A brush's face, where a picture of one cell would not do. */
  swatch?(sign: string, layer: number): Picture;
  /** Each sign's colour, for levels whose cells are too small to draw. */
  colors?: Record<string, Color>;
}

export const brushesOf = (signs: string, layer = 0) =>
  [...signs].map((sign) => ({ sign, layer })) as Kit["brushes"];
