import type { Game } from "../../core/game.ts";
import { classic } from "./classic.ts";

export const game: Game = {
  name: "maze",
  modes: {
    classic: () => classic,
  },
  startsBy: "hover",
};
