import type { Texts } from "../../../core/game.ts";
import { BONUSES, BRICKS, type Kind } from "../../../games/breakout/campaign/kinds.ts";

/** One brick of each kind that needs explaining. */
export const SHOWN_BRICKS = [..."cvz*!#@E"];

const wordsFor = (key: string, kind?: Kind) => [
  [key, kind?.name],
  [`${key}-meaning`, kind?.meaning],
];

/** Each piece has two texts, such as `bonus-b` and `bonus-b-meaning`. */
export const TEXTS: Texts = {
  legend: "Bonuses and bricks",
  "legend-helpful": "Catch these",
  "legend-harmful": "Dodge these",
  "legend-bricks": "Bricks",
  ...Object.fromEntries([
    ...Object.entries(BONUSES).flatMap(([bonus, kind]) => wordsFor(`bonus-${bonus}`, kind)),
    ...SHOWN_BRICKS.flatMap((brick) => wordsFor(`brick-${brick}`, BRICKS[brick])),
  ]),
};
