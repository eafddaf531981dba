import type { Role } from "../core/view.ts";

/** Each role's colour on a light page and on a dark one. */
export const PALETTE: Record<Role, string> = {
  field: "#fff,#112",
  grid: "#f3f1fc,#1a1a33",
  wall: "#436,#65a",
  player: "#098,#3eb",
  ball: "#224,#fff",
  hazard: "#e35,#f57",
  goal: "#d70,#fc3",
  "brick-1": "#e35,#f57",
  "brick-2": "#e80,#fc3",
  "brick-3": "#0a8,#3db",
  "brick-4": "#28e,#4af",
  "brick-5": "#75e,#a8f",
};

export const ROLES = Object.keys(PALETTE) as Role[];

/** A canvas cannot read custom properties, so each role has an unseen element that takes its colour. */
export const SWATCH_RULES = ROLES.map(
  (role) => `#${role}{color:var(--arcade-${role},light-dark(${PALETTE[role]}))}`,
).join("");
