import type { Game } from "../../core/game.ts";
import { classic } from "./classic.ts";

export const game: Game = {
  name: "maze",
  modes: {
    classic: () => classic,
    endless: async () => (await import("./endless/mode.ts")).mode,
    dark: async () => (await import("./dark/mode.ts")).mode,
    doors: async () => (await import("./doors/mode.ts")).mode,
  },
  startsBy: "hover",
};
