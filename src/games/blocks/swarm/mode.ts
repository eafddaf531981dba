import type { Mode } from "../../../core/game.ts";
import { arcadeTexts } from "../../bricks/arcade.ts";
import { rules, type SwarmState } from "./rules.ts";
import { SHAPES } from "./shapes.ts";
import { view } from "./view.ts";

export const mode: Mode<SwarmState> = {
  rules,
  view,
  texts: {
    ...arcadeTexts(Object.keys(SHAPES)),
    title: "Swarm",
    hint: "Broken blocks release more balls. Keep them in the air with the pointer or ← →.",
    swarm: "In the air",
  },
};
