import type { Box } from "../../core/geometry.ts";
import type { Problem } from "../problems.ts";

export interface Verdict {
  /** Why the level cannot be played, or cannot be won. */
  fault?: Problem | undefined;
  /** What its maker would want to know about a level that can be played. */
  advice?: Problem | undefined;
  /** A maze's shortest route. Without one, the route through the fewest walls: the fault's cells. */
  route?: number[] | undefined;
  /** Where Escape's square is never hit. */
  safeSpots?: Box[];
}

/** Advice about some cells, if there are any. */
export const adviceOn = (code: Problem["code"], cells: number[]): Verdict =>
  cells.length ? { advice: { code, values: { count: cells.length }, cells } } : {};
