import type { Point } from "../../core/geometry.ts";

/**
 * Visits every square that a straight line passes after its first, in order, until `visit`
 * returns false. Points stand for the middles of whole pixels, so none lies on a square's edge.
 * A line through a corner touches both squares beside it, so nothing squeezes between two walls.
 * `visit` also hears what part of the line (0 to 1) lies before the square.
 */
export function walk(
  from: Point,
  to: Point,
  side: number,
  visit: (column: number, row: number, part: number) => boolean,
): void {
  const stepX = Math.sign(to.x - from.x);
  const stepY = Math.sign(to.y - from.y);
  let column = Math.floor(from.x / side);
  let row = Math.floor(from.y / side);
  const nextEdge = (square: number, step: number, start: number, end: number) =>
    step ? ((square + Math.max(0, step)) * side - start - 0.5) / (end - start) : Infinity;

  for (;;) {
    const crossesColumn = nextEdge(column, stepX, from.x, to.x);
    const crossesRow = nextEdge(row, stepY, from.y, to.y);
    const part = Math.min(crossesColumn, crossesRow);
    if (part > 1) return;
    const isCorner = crossesColumn === crossesRow;
    if (isCorner && !(visit(column + stepX, row, part) && visit(column, row + stepY, part))) return;
    if (part === crossesColumn) column += stepX;
    if (part === crossesRow) row += stepY;
    if (!visit(column, row, part)) return;
  }
}
