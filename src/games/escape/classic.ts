import type { Mode } from "../../core/game.ts";
import { type EscapeState, rules } from "./rules.ts";
import { view } from "./view.ts";

export const classic: Mode<EscapeState> = {
  rules,
  view,
  texts: {
    title: "Escape",
    hint: "Grab the square or use the arrows. Dodge everything.",
    score: "Time",
    brilliant: "Brilliant!",
  },
};
