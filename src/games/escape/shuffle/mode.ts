import type { Mode } from "../../../core/game.ts";
import { classic } from "../classic.ts";
import type { EscapeState } from "../rules.ts";
import { rules } from "./rules.ts";
import { view } from "./view.ts";

export const mode: Mode<EscapeState> = {
  rules,
  view,
  texts: {
    ...classic.texts,
    title: "Escape Shuffle",
    hint: "Grab the square or use the arrows. New blocks each time.",
    pace: "Pace",
  },
};
