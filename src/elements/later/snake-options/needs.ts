import { FURTHER_MODE } from "../../../shell/attributes.ts";
import type { AddOn } from "../../../shell/cabinet-types.ts";
import { when } from "../../../shell/when.ts";

export const needs: AddOn = (cabinet) => {
  when(
    `arcade-snake${FURTHER_MODE}:is([board],[modifiers])`,
    () => import("./spelling.ts"),
  )(cabinet);
  when(
    ({ isCurious, game }) => isCurious && game.name === "snake",
    () => import("./snake-options.ts"),
  )(cabinet);
};
