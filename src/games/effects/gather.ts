import { type Box, union } from "../../core/geometry.ts";
import type { Pen } from "../../core/view.ts";

/**
 * Call this before drawing a crowd over plain scenery. The painter joins shapes that touch into one
 * patch, so an unseen box around them all has them wiped in one go, and not one by one.
 */
export function gather(pen: Pen, crowd: readonly Box[]): void {
  if (crowd.length < 2) return;
  const { alpha } = pen;
  pen.alpha = 0;
  pen.fill(crowd.reduce(union), "field");
  pen.alpha = alpha;
}
