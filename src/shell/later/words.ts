import type { Texts } from "../../core/game.ts";
import type { Cabinet } from "../cabinet-types.ts";

/** The English texts of the add-ons that are fetched on demand. */
export const LATER_TEXTS = {
  result: "Score {n}",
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

/** A text with `count` for its `{n}`, in the plural form that the language gives that number. */
export function say(
  cabinet: Cabinet,
  key: string,
  count = 0,
  english: Texts = LATER_TEXTS,
): string {
  const { texts, mode, locale } = cabinet;
  const text = texts[key] ?? mode?.texts[key] ?? english[key] ?? "";
  const form =
    typeof text === "object"
      ? (text[new Intl.PluralRules(locale).select(count)] ?? text.other)
      : text;
  return `${form}`.replace("{n}", count.toLocaleString(locale));
}

/** A score as players read it: a count, or a time in seconds. */
export function formatScore({ mode, locale }: Cabinet, score: number): string {
  if (!mode?.rules.scoring) return score.toLocaleString(locale);
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return (score / 1000).toLocaleString(locale, {
    style: "unit",
    unit: "second",
    unitDisplay: "narrow",
    ...digits,
  });
}
