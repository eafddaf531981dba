import type { Mode } from "../../core/game.ts";
import { type MazeState, rules } from "./rules.ts";
import { view } from "./view.ts";

export const classic: Mode<MazeState> = {
  rules,
  view,
  pack: async () => (await import("./levels.ts")).levels,
  texts: {
    title: "Maze",
    hint: "Move from flag to flag. Touch no wall.",
    score: "Time",
    stage: "Maze",
    tries: "Tries",
    won: "You made it!",
    lost: "Ouch! Start again from a flag.",
    paused: "Paused. Go on from the marker.",
  },
};
