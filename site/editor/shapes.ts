import type { Point } from "../../src/core/geometry.ts";

/** A line whose cells share sides, so that a drawn path can be walked and a drawn wall has no gap. */
export function line(from: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const points = [from];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    points.push({
      x: from.x + x * Math.sign(to.x - from.x),
      y: from.y + y * Math.sign(to.y - from.y),
    });
  }
  return points;
}

export function outline(from: Point, to: Point): Point[] {
  const corners = [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
  ];
  return corners.flatMap((corner) => [...line(from, corner), ...line(corner, to)]);
}

/** The top-left and bottom-right corners of the rectangle between two cells. */
export const cornersOf = (from: Point, to: Point): [Point, Point] => [
  { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y) },
  { x: Math.max(from.x, to.x), y: Math.max(from.y, to.y) },
];
