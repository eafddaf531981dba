// What the four games that are made of cells share.
import { type Box, clamp, type Point, type Size } from "../../../src/core/geometry.ts";
import { eachCellIn } from "../../../src/core/grid.ts";
import { rowsOf, textOf } from "../../../src/levels/level.ts";
import {
  type Axis,
  indexOf,
  isInside,
  mapRows,
  opposite,
  type Picture,
  pictureOf,
  pointOf,
  rowsIn,
} from "../picture.ts";
import { cornersOf, line, outline } from "../shapes.ts";
import type { Choice, Kit, Stroke } from "./kit.ts";

/** Paints every cell that is joined to `start` by cells of the same sign. */
function fill(cells: string[], columns: number, start: number, sign: string): void {
  const old = cells[start];
  const waiting = old === sign ? [] : [start];
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    if (cells[cell] !== old) continue;
    cells[cell] = sign;
    waiting.push(cell - columns, cell + columns);
    if (cell % columns) waiting.push(cell - 1);
    if ((cell + 1) % columns) waiting.push(cell + 1);
  }
}

function stroke(picture: Picture, from: Point, { tool, brush, mirrors }: Choice): Stroke {
  const { columns, rows } = picture;
  const { sign, layer, limit } = brush;
  const before = picture.layers[layer] ?? [];
  let cells = before;
  let last = from;

  const mirrored = (points: Point[]) =>
    mirrors.reduce(
      (all, axis) => all.concat(all.map((point) => opposite(picture, point, axis))),
      points,
    );
  const indexes = (points: Point[]) =>
    mirrored(points.filter((point) => isInside(picture, point))).map((point) =>
      indexOf(picture, point),
    );
  function paint(points: Point[]) {
    for (const cell of indexes(points)) cells[cell] = sign;
  }

  function place(at: Point, { signs, most }: { signs: string; most: number }) {
    const placed = [...new Set(indexes([at]))].slice(0, most);
    const others = [...cells.keys()].filter(
      (cell) => signs.includes(cells[cell] ?? "") && !placed.includes(cell),
    );
    // The nearest gives way, so that placing one more moves it.
    const distance = (cell: number) => line(at, pointOf(picture, cell)).length;
    others.sort((a, b) => distance(b) - distance(a));
    for (const cell of others.slice(most - placed.length)) cells[cell] = ".";
    for (const cell of placed) cells[cell] = sign;
  }

  function paintBox(to: Point) {
    for (const axes of [[], ...mirrors.map((axis) => [axis]), mirrors]) {
      const reflect = (point: Point) =>
        axes.reduce((at, axis) => opposite(picture, at, axis), point);
      const [first, end] = cornersOf(reflect(from), reflect(to));
      for (let y = first.y; y <= end.y; y++)
        cells.fill(sign, y * columns + first.x, y * columns + end.x + 1);
    }
  }

  return (to) => {
    const end = { x: clamp(to.x, 0, columns - 1), y: clamp(to.y, 0, rows - 1) };
    // A pencil adds to its trail. Every other tool starts afresh, as its shape follows the pointer.
    if (cells === before || tool !== "pencil" || limit) cells = [...before];
    if (limit) place(end, limit);
    else if (tool === "pencil") paint(line(last, to));
    else if (tool === "line") paint(line(from, end));
    else if (tool === "rectangle") paint(outline(from, end));
    else if (tool === "box") paintBox(end);
    else for (const cell of indexes([from])) fill(cells, columns, cell, sign);
    last = to;
    return { ...picture, layers: picture.layers.with(layer, cells) };
  };
}

function flip({ columns, rows, layers }: Picture, axis: Axis): Picture {
  const flipped = (cells: string[]) => {
    // Upside down is half a turn, and then left for right.
    const from = axis === "y" ? cells.toReversed() : cells;
    return from.map((_, cell) => from[cell + columns - 1 - 2 * (cell % columns)] ?? "");
  };
  return { columns, rows, layers: layers.map(flipped) };
}

export const cellKit = (blank: string) =>
  ({
    blank,
    stroke,
    tools: ["pencil", "line", "rectangle", "box", "fill", "hand"],
    open: (text) => pictureOf(rowsOf(text)),
    close: (picture) => textOf(rowsIn(picture)),
    flip,
    resize: (picture, { columns, rows: length }) =>
      mapRows(picture, (rows) =>
        Array.from({ length }, (_, y) => (rows[y] ?? "").slice(0, columns).padEnd(columns, blank)),
      ),
  }) satisfies Partial<Kit>;

export function eachCellSeen(
  picture: Picture,
  size: Size,
  area: Box,
  visit: (box: Box, sign: string, cell: number) => void,
): void {
  eachCellIn(picture, { x: 0, y: 0, ...size }, area, (cell) => {
    const { x, y } = pointOf(picture, cell);
    visit(
      { x: x * size.width, y: y * size.height, ...size },
      picture.layers[0]?.[cell] ?? "",
      cell,
    );
  });
}
