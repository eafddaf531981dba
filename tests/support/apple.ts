import { rules } from "../../src/games/snake/rules.ts";

function hasAppleAhead(seed) {
  const { body, food, columns } = rules.begin({
    game: "snake",
    mode: "classic",
    speed: "normal",
    seed,
    stage: 1,
  });
  return food > body[0] && Math.floor(food / columns) === Math.floor(body[0] / columns);
}

/** With this seed a snake that nobody steers eats an apple, and so has a result that counts. */
export const APPLE_AHEAD = Array.from({ length: 1000 }, (_, index) => index + 1).find(
  hasAppleAhead,
);

/** Gives that seed to every run that has none. */
export const putAppleAhead = (page) =>
  page.addInitScript((seed) => {
    Math.random = () => seed / 2 ** 32;
  }, APPLE_AHEAD);
