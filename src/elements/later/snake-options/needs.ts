import type { AddOn } from "../../../shell/cabinet-types.ts";
import { when } from "../../../shell/when.ts";

const FURTHER_MODE = "arcade-snake[mode]:not([mode=classic i])";

export const needs: AddOn = (cabinet) => {
  when(`${FURTHER_MODE}:is([board],[modifiers])`, () => import("./spelling.ts"))(cabinet);
  when(
    ({ isCurious, game }) => isCurious && game.name === "snake",
    () => import("./snake-options.ts"),
  )(cabinet);
};
