import type { Texts } from "../../../core/game.ts";

export const TEXTS = {
  levelBy: "by {author}",
  levelsLeftOut: {
    one: "{n} level cannot be won and is left out: {stages}.",
    other: "{n} levels cannot be won and are left out: {stages}.",
  },
  levelUnwinnable: "This level cannot be won.",
} satisfies Texts;
