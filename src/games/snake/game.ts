import type { Game } from "../../core/game.ts";
import { classic } from "./classic.ts";

export const game: Game = {
  name: "snake",
  modes: {
    classic: () => classic,
    arcade: async () => (await import("./arcade/mode.ts")).mode,
    duel: async () => (await import("./duel/mode.ts")).mode,
  },
};
