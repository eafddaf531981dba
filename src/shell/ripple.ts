import { inset } from "../core/geometry.ts";
import type { Happening } from "../core/rules.ts";
import type { AddOn } from "./cabinet-types.ts";

/** A third of a second. A glow runs its course, so no second holds more than three. */
const LIFE = 100;

/** The classic games' answer to a hit, a bite or a crash: a glow that spreads and fades. */
export const ripple: AddOn = (cabinet) => {
  let last: Happening | undefined;
  let born: number | undefined;

  cabinet.on("happen", (happening) => {
    if (happening.kind === "change" || cabinet.setup?.mode !== "classic") return;
    if (!matchMedia("(prefers-reduced-motion)").matches) last ??= happening;
  });

  cabinet.on("draw", (pen, now) => {
    if (!last) return;
    born ??= now;
    const age = (now - born) / LIFE;
    // A picture that stands still with nothing due gets no more frames, and would keep its glow.
    const state = cabinet.shown?.state;
    const goesOn = state && (state.due || cabinet.mode?.view.isMoving(state));
    if (age < 0 || age > 1 || !goesOn) last = born = undefined;
    else {
      pen.alpha = 0.4 * (1 - age);
      pen.fill(inset(last, -4 - age * 8), "goal", 12);
      pen.alpha = 1;
    }
  });
};
