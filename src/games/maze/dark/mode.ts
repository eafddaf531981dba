import type { Mode } from "../../../core/game.ts";
import { levelOf } from "../../../core/rules.ts";
import { lazyList } from "../../lazy-list.ts";
import { classic } from "../classic.ts";
import { parseMaze } from "../level.ts";
import { beginIn, type MazeState } from "../rules.ts";
import { mazeOfSize } from "../series.ts";
import { view } from "./view.ts";

const SIZES = [3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8];

const levels = lazyList(SIZES, (size, index) => mazeOfSize(size, 0.5 + index / 40, 100 + index));

export const mode: Mode<MazeState> = {
  rules: {
    ...classic.rules,
    levels,
    begin: (setup) => beginIn(parseMaze(levelOf(setup, levels)), setup.speed),
  },
  view,
  texts: {
    ...classic.texts,
    title: "Dark maze",
    hint: "Carry the light from flag to flag. Touch no wall.",
  },
};
