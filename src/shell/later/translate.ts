import type { Game, Texts } from "../../core/game.ts";
import type { Locale } from "./language.ts";

const only = (texts: Texts, keeps: (key: string) => boolean): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([key]) => keeps(key)));

/**
 * What a language's files have for one mode. A translation stands only for the English text that
 * it was made from, so a mode that words a key in its own way gets neither the shell's nor classic's.
 */
export function translate(files: Locale[], game: Game, mode: string, english: Texts): Texts {
  const section = (name: string): Texts => Object.assign({}, ...files.map((file) => file[name]));
  const classic = game.modes.classic().texts;
  return {
    ...only(section("shell"), (key) => !(key in english)),
    ...only(section(game.name), (key) => english[key] === classic[key]),
    ...section(`${game.name}/${mode}`),
  };
}

/** Gives the numbers that are written into texts the locale's digits and separators. */
export function formatNumbers(texts: Texts, locale: string): Texts {
  const format = (digits: string) => Number(digits).toLocaleString(locale);
  return Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [
      key,
      typeof text === "string" ? text.replace(/\d+/g, format) : text,
    ]),
  );
}
