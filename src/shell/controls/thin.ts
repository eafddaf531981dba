import { clamp, type Point } from "../../core/geometry.ts";

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const part = clamp(along, 0, 1);
  return Math.hypot(from.x + dx * part - point.x, from.y + dy * part - point.y);
}

/** Leaves out each point of a path from `from` that a straight line passes within a pixel of. */
export function thin(from: Point, path: Point[]): Point[] {
  let skipped: Point[] = [];
  return path.filter((point, index) => {
    const next = path[index + 1];
    skipped.push(point);
    if (next && skipped.every((each) => distanceToSegment(each, from, next) <= 1)) return false;
    from = point;
    skipped = [];
    return true;
  });
}
