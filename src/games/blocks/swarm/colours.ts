import type { GridSize } from "../../../core/grid.ts";
import type { Role } from "../../../core/view.ts";

/** Five bands from top to bottom. A row has one colour, so its blocks can be drawn as one. */
export const colourOfRow = ({ rows }: GridSize, row: number) =>
  `brick-${5 - Math.floor((row * 5) / rows)}` as Role;
