import type { Texts } from "../../../core/game.ts";

export const TEXTS = {
  daily: "Daily challenge",
  dailyShort: "Daily",
  streak: { one: "{n} day in a row", other: "{n} days in a row" },
  dailyScore: "Score {n}",
  copyResult: "Copy result",
  resultCopied: "Copied",
} satisfies Texts;
