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
    hint: "Each broken block drops a ball. Catch them with the pointer or ← → to grow your swarm.",
    swarm: "In the air",
  },
};
