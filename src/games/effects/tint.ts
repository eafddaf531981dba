import type { Box } from "../../core/geometry.ts";
import type { Color } from "../../core/view.ts";

export interface Tinted extends Box {
  color?: Color;
}

/** A place to report, with the colour of its particles: `report("break", tinted(box, "brick-2"))`. */
export const tinted = ({ x, y, width, height }: Box, color: Color): Tinted => ({
  x,
  y,
  width,
  height,
  color,
});
