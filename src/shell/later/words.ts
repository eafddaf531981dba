import type { Texts } from "../../core/game.ts";
import type { Cabinet } from "../cabinet-types.ts";

/** The English texts of the add-ons that are fetched on demand. */
export const LATER_TEXTS = {
  result: "Score {n}",
  seconds: "{n}s",
  nextLevel: "Next level",
  grabAgain: "Grab the square to go again",
  best: "Best",
  record: "New best!",
  speed: "Speed",
  slow: "Slow",
  normal: "Normal",
  fast: "Fast",
  fastest: "Fastest",
  sound: "Sound",
  on: "On",
  off: "Off",
  done: "Done",
} satisfies Texts;

export const localeOf = (cabinet: Cabinet): string => cabinet.frame.root.lang;

/** A text with `count` for its `{n}`, in the plural form that the language gives that number. */
export function say(
  cabinet: Cabinet,
  key: string,
  count = 0,
  english: Texts = LATER_TEXTS,
  digits?: { minimumFractionDigits: number; maximumFractionDigits: number },
): string {
  const { texts, mode } = cabinet;
  const locale = localeOf(cabinet);
  const text = texts[key] ?? mode?.texts[key] ?? english[key] ?? "";
  const form =
    typeof text === "object"
      ? (text[new Intl.PluralRules(locale, digits).select(count)] ?? text.other)
      : text;
  return `${form}`.replace("{n}", count.toLocaleString(locale, digits));
}

const HUNDREDTHS = { minimumFractionDigits: 2, maximumFractionDigits: 2 };

/** A score as a count, or a time. The unit is a text, since browsers write a Latin "s" in many languages. */
export const formatScore = (cabinet: Cabinet, score: number): string =>
  cabinet.mode?.rules.scoring
    ? say(cabinet, "seconds", score / 1000, LATER_TEXTS, HUNDREDTHS)
    : score.toLocaleString(localeOf(cabinet));

/** What a run came to, in words. A time speaks for itself. */
export const describeScore = (cabinet: Cabinet, score: number): string =>
  cabinet.mode?.rules.scoring ? formatScore(cabinet, score) : say(cabinet, "result", score);
