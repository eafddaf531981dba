import type { Mode } from "../../core/game.ts";
import { rules, type SnakeState } from "./rules.ts";
import { view } from "./view.ts";

export const classic: Mode<SnakeState> = {
  rules,
  view,
  texts: {
    title: "Snake",
    hint: "Turn with the arrows, a swipe or the buttons. Eat, grow and don’t crash.",
    score: "Length",
    result: "Length {n}",
    won: "The board is full!",
    up: "Up",
    right: "Right",
    down: "Down",
    left: "Left",
  },
};
