import { clamp, type Point } from "../../core/geometry.ts";

export function distanceToSegment(point: Point, from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const part = clamp(along, 0, 1);
  return Math.hypot(from.x + dx * part - point.x, from.y + dy * part - point.y);
}

/**
 * The fewest points that keep a path from `from` within a pixel of where it went.
 * If the straight line misses some point by more, the worst one stays and splits the problem.
 */
export function thin(from: Point, path: Point[]): Point[] {
  const to = path.at(-1);
  if (!to) return [];
  const misses = path.map((point) => distanceToSegment(point, from, to));
  const worst = Math.max(...misses);
  if (worst <= 1) return [to];
  const split = misses.indexOf(worst) + 1;
  return [
    ...thin(from, path.slice(0, split)),
    ...thin(path[split - 1] as Point, path.slice(split)),
  ];
}
