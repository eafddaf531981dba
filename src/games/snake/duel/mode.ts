import type { Mode } from "../../../core/game.ts";
import { classic } from "../classic.ts";
import { type DuelState, rules } from "./rules.ts";
import { view } from "./view.ts";

export const mode: Mode<DuelState> = {
  rules,
  view,
  players: 2,
  texts: {
    ...classic.texts,
    title: "Snake Duel",
    hint: "Eat seven apples or outlive the spotted snake, three times. A friend can take it over with WASD.",
    score: "Score",
    result: "Score {n}",
    first: "Player 1",
    second: "Player 2",
    bot: "Bot",
    won: "Player 1 wins!",
    lost: "The spotted snake wins!",
  },
};
