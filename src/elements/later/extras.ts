import type { AddOn } from "../../shell/cabinet-types.ts";
import { addOn as shellAddOns } from "../../shell/later/index.ts";
import { when } from "../../shell/when.ts";

/** In the order in which they read the attributes. */
const EXTRAS = [
  shellAddOns,
  ...Object.values(import.meta.glob<AddOn>("./*/needs.ts", { eager: true, import: "needs" })),
  when("arcade-maze[href]", () => import("./gate.ts")),
  when("[theme=classic i]", () => import("./classic-theme.ts")),
  when(
    ({ host, next, mode }) => host.matches("[level],[src],[stage],[lives]") || (next && mode?.pack),
    () => import("./levels.ts"),
  ),
  when(
    ({ game, isTouch }) => game.name === "maze" && isTouch,
    () => import("./loupe.ts"),
  ),
];

export const addOn: AddOn = (cabinet) => {
  for (const extra of EXTRAS) extra(cabinet);
};
