import type { Mode } from "../../../core/game.ts";
import { classic } from "../classic.ts";
import { view } from "../view.ts";
import { type EndlessState, rules } from "./rules.ts";

export const mode: Mode<EndlessState> = {
  rules,
  view,
  texts: {
    ...classic.texts,
    title: "Endless maze",
    hint: "Flag to flag. Each maze is finer than the last.",
    score: "Score",
    again: "Next maze",
  },
};
