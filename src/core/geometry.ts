export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle, placed by its top-left corner. */
export interface Box extends Point, Size {}

/** Up, right, down, left. Neighbours are at right angles, so opposites share their parity. */
export const DIRECTIONS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
] as const;

export type Direction = 0 | 1 | 2 | 3;

/** Positions are multiples of this. Sums of them are exact, so "touching" never blurs into "inside". */
export const GRAIN = 1 / 256;

export const snap = (value: number): number => Math.round(value / GRAIN) * GRAIN + 0;

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** A square around a point. */
export const around = ({ x, y }: Point, radius: number): Box => ({
  x: x - radius,
  y: y - radius,
  width: radius * 2,
  height: radius * 2,
});

export const centreOf = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** A box made smaller by `by` on every side. */
export const inset = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x + by,
  y: y + by,
  width: width - by * 2,
  height: height - by * 2,
});

/** The smallest box that holds both. */
export function union(a: Box, b: Box): Box {
  const { x, y } = overlap(a, b);
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: a.width + b.width - x,
    height: a.height + b.height - y,
  };
}

/** How far two boxes overlap on each axis. Zero is touching, and less is apart. */
export const overlap = (a: Box, b: Box): Point => ({
  x: Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x),
  y: Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y),
});

/**
 * When a box that moves by (dx, dy) per unit of time first overlaps `target`:
 * 0 if it already does, Infinity if it never will. Sliding along an edge is not overlap.
 */
export function sweep(box: Box, dx: number, dy: number, target: Box): number {
  // On each axis the boxes overlap between two moments, and they collide where both spans agree.
  // A still axis divides by zero: ±Infinity reads as "always" or "never", and NaN as "touching".
  const nearX = (target.x - box.width - box.x) / dx;
  const farX = (target.x + target.width - box.x) / dx;
  const nearY = (target.y - box.height - box.y) / dy;
  const farY = (target.y + target.height - box.y) / dy;
  const enters = Math.max(0, Math.min(nearX, farX), Math.min(nearY, farY));
  const leaves = Math.min(Math.max(nearX, farX), Math.max(nearY, farY));
  return enters < leaves ? enters : Infinity;
}

export function touches(a: Box, b: Box): boolean {
  const { x, y } = overlap(a, b);
  return x > 0 && y > 0;
}
