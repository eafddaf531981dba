import type { Mode } from "../../../core/game.ts";
import { classic } from "../classic.ts";
import { type DoorsState, rules } from "./rules.ts";
import { view } from "./view.ts";

export const mode: Mode<DoorsState> = {
  rules,
  view,
  texts: {
    ...classic.texts,
    title: "Doors",
    hint: "Flag to flag, on the beat. A door warns before it shuts.",
  },
};
