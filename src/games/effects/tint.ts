import type { Box } from "../../core/geometry.ts";
import type { Color } from "../../core/view.ts";

export interface Tinted extends Box {
  color?: Color;
}

/** A place to report, with the colour of its particles: `report("break", tinted(box, "brick-2"))`. */
export const tinted = (box: Box, color: Color): Tinted => ({ ...box, color });
