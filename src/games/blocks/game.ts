import type { Game } from "../../core/game.ts";
import { classic } from "./classic.ts";

export const game: Game = {
  name: "blocks",
  modes: {
    classic: () => classic,
    swarm: async () => (await import("./swarm/mode.ts")).mode,
  },
};
