import type { Mode } from "../../../core/game.ts";
import { classic } from "../classic.ts";
import { levelNames } from "./levels.ts";
import { type ArcadeState, rules } from "./rules.ts";
import { view } from "./view.ts";

export const mode: Mode<ArcadeState> = {
  rules,
  view,
  texts: {
    ...classic.texts,
    title: "Snake Arcade",
    hint: "Turn with the arrows, a swipe or the buttons. Go for the apples.",
    score: "Apples",
    result: { one: "{n} apple", other: "{n} apples" },
    toGo: "To go",
    stage: "Level",
    won: "Well fed!",
    ...Object.fromEntries(levelNames.map((name, index) => [`stage-${index + 1}`, name])),
  },
};
