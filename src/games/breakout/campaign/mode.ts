import type { Mode } from "../../../core/game.ts";
import { arcadeTexts } from "../../bricks/arcade.ts";
import { PICTURES } from "./pictures.ts";
import { rules } from "./rules.ts";
import type { CampaignState } from "./state.ts";
import { view } from "./view.ts";

export const mode: Mode<CampaignState> = {
  rules,
  view,
  texts: {
    ...arcadeTexts(Object.keys(PICTURES)),
    title: "Breakout campaign",
    hint: "Move with the pointer or ← →. Catch round bonuses, and dodge square ones.",
    combo: "Combo",
  },
};
