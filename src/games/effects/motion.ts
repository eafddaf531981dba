// What views call to make things lively. Under reduced motion, each goes still by itself.
import { around, type Box, centreOf, type Point } from "../../core/geometry.ts";
import { SECOND } from "../../core/time.ts";
import type { Color, Pen } from "../../core/view.ts";
import { motion } from "./calm.ts";

export { motion };

const SQUASH_LIFE = SECOND / 4;
const TRAIL_COPIES = 3;

/** A box that was struck `age` units of time ago: it flattens, wobbles and settles. */
export function squash(box: Box, age: number, strength = 0.3): Box {
  const part = age / SQUASH_LIFE;
  if (motion.isCalm || !(part >= 0 && part < 1)) return box;
  const bulge = strength * (1 - part) * Math.cos(part * Math.PI * 2.5);
  const { x, y } = centreOf(box);
  const width = box.width * (1 + bulge);
  const height = box.height * (1 - bulge);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A square that appeared `age` units of time ago: it swells from nothing, a little too far. */
export function popIn(box: Box, age: number): Box {
  const left = 1 - age / SQUASH_LIFE;
  if (motion.isCalm || !(left > 0 && left <= 1)) return box;
  return around(centreOf(box), (box.width / 2) * Math.max(0, 1 + left * left * (1.7 - 2.7 * left)));
}

/** Swings between -1 and 1 once a second, for things that hover or breathe. */
export const sway = (now: number): number =>
  motion.isCalm ? 0 : Math.sin((now / SECOND) * Math.PI * 2);

/**
 * Fading copies behind a box, as far back as `travel`, the way that it has just come.
 * It costs three shapes, so give trails to a few things, not to hundreds.
 */
export function trail(pen: Pen, box: Box, travel: Point, color: Color, radius = box.width): void {
  if (motion.isCalm || !(travel.x || travel.y)) return;
  const { alpha } = pen;
  for (let copy = TRAIL_COPIES; copy > 0; copy--) {
    const back = copy / TRAIL_COPIES;
    pen.alpha = alpha * (0.26 - 0.18 * back);
    pen.fill({ ...box, x: box.x - travel.x * back, y: box.y - travel.y * back }, color, radius);
  }
  pen.alpha = alpha;
}
