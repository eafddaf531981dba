import type { Game } from "../../core/game.ts";
import { classic } from "./classic.ts";

export const game: Game = {
  name: "breakout",
  modes: {
    classic: () => classic,
    campaign: async () => (await import("./campaign/mode.ts")).mode,
  },
};
