import { when } from "../../../shell/when.ts";

export const needs = when(
  "arcade-snake[mode]:not([mode=classic i])",
  () => import("./snake-options.ts"),
);
