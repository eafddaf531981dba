import type { Game } from "../../core/game.ts";
import { classic } from "./classic.ts";

export const game: Game = {
  name: "snake",
  modes: {
    classic: () => classic,
  },
};
