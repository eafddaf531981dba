import type { Mode } from "../../../core/game.ts";
import { classic } from "../classic.ts";
import { type CollectState, rules } from "./rules.ts";
import { view } from "./view.ts";

export const mode: Mode<CollectState> = {
  rules,
  view,
  texts: {
    ...classic.texts,
    title: "Escape Collect",
    hint: "Grab the square or use the arrows. Fetch coins and stars.",
    score: "Score",
    pace: "Pace",
  },
};
