import type { Mode } from "../../../core/game.ts";
import { classic } from "../classic.ts";
import { rules, type SwarmState } from "./rules.ts";
import { view } from "./view.ts";

export const mode: Mode<SwarmState> = {
  rules,
  view,
  texts: {
    ...classic.texts,
    title: "Escape Swarm",
    hint: "Grab the square or use the arrows. More blocks keep coming.",
    blocks: "Blocks",
  },
};
