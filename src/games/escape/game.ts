import type { Game } from "../../core/game.ts";
import { classic } from "./classic.ts";

export const game: Game = {
  name: "escape",
  modes: {
    classic: () => classic,
    shuffle: async () => (await import("./shuffle/mode.ts")).mode,
    swarm: async () => (await import("./swarm/mode.ts")).mode,
    collect: async () => (await import("./collect/mode.ts")).mode,
  },
  startsBy: "grab",
};
