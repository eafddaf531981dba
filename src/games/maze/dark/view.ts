import { around } from "../../../core/geometry.ts";
import type { View } from "../../../core/view.ts";
import { drawFlagsAndTrail } from "../flags-and-trail.ts";
import type { MazeState } from "../rules.ts";
import { view as daylight } from "../view.ts";

const NIGHT = "#0c0a1d";

/** How far the light reaches, in cells. */
export const REACH = 2.8;
/** The cells that the light touches stick out past it, and the veils cover them too. */
const COVER = REACH + 1.1;

/** A square with a round hole, whose radius is a share of the light's. */
function veil(share: number): string {
  const radius = (12 * share * REACH) / COVER;
  const halfTurn = (across: number) => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M0 0h24v24H0zM${12 - radius} 12${halfTurn(radius * 2)}${halfTurn(-radius * 2)}`;
}

/** Thin veils with ever wider holes add up to a soft edge. The last lets nothing through. */
const VEILS = Array.from({ length: 23 }, (_, index) => ({
  path: veil(0.56 + index * 0.02),
  alpha: 1 / (23 - index),
}));

/** Flags and the trail glow in the dark. Winning turns the lights on. */
export const view: View<MazeState> = {
  ...daylight,

  scenery(pen, state, area) {
    if (state.status === "won") return daylight.scenery(pen, state, area);
    pen.fill(area, NIGHT);
    drawFlagsAndTrail(pen, state, area);
  },

  actors(pen, state, moment) {
    if (state.status !== "won") {
      // The light follows the marker, so a pointer that does not hold it can scout nothing.
      const lit = around(state.marker, REACH * state.side);
      const covered = around(state.marker, COVER * state.side);
      pen.fill(lit, "field");
      // A warm glow, without which a dark theme's floor would look like the night.
      pen.alpha = 0.75;
      pen.fill(lit, "#ffeec8");
      pen.alpha = 1;
      daylight.scenery(pen, state, lit);
      for (const { path, alpha } of VEILS) {
        pen.alpha = alpha;
        pen.icon(covered, NIGHT, path);
      }
      drawFlagsAndTrail(pen, state, covered);
    }
    daylight.actors(pen, state, moment);
  },
};
