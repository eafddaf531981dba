import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { GAME_NAMES } from "../../src/games/list.ts";
import { loadGame, loadMode } from "../../src/games/load.ts";
import { readOwnerTexts } from "../../src/shell/later/owner-texts.ts";
import { formatNumbers, translate } from "../../src/shell/later/translate.ts";
import { LATER_TEXTS, say } from "../../src/shell/later/words.ts";
import { SHELL_TEXTS, TRANSLATED } from "../../src/shell/texts.ts";

const FILES = import.meta.glob("../../src/shell/later/locales/**/*.ts", {
  eager: true,
  import: "locale",
});
const FEATURES = import.meta.glob("../../src/elements/later/**/*texts.ts", {
  eager: true,
  import: "TEXTS",
});
const LANGUAGES = TRANSLATED.match(/(?<=\()\w+/g);
const FIRST_ROUND = { ...SHELL_TEXTS, ...LATER_TEXTS, skip: "Skip the maze" };
const SHARED = Object.assign({}, FIRST_ROUND, ...Object.values(FEATURES));

const MODES = [];
for (const game of await Promise.all(GAME_NAMES.map(loadGame))) {
  for (const name of Object.keys(game.modes)) {
    const { texts } = await loadMode(game.name, name);
    const section = name === "classic" ? game.name : `${game.name}/${name}`;
    MODES.push({ game, name, texts, section });
  }
}

const filesOf = (language) =>
  ["first-round/", "", "glossary/"].map(
    (folder) => FILES[`../../src/shell/later/locales/${folder}${language}.ts`],
  );
const keysOf = (texts) => Object.keys(texts).sort();
const placeholdersOf = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test("the shell asks for exactly the languages that there are", () => {
  const names = readdirSync("src/shell/later/locales").filter((name) => name.endsWith(".ts"));
  expect(names.sort()).toEqual(LANGUAGES.map((language) => `${language}.ts`).sort());
});

test("no key belongs to two features, or to a feature and a mode", () => {
  const features = Object.values(FEATURES).flatMap(Object.keys);
  const all = [...Object.keys(SHELL_TEXTS), ...Object.keys(LATER_TEXTS), ...features];
  expect(all.filter((key, index) => all.indexOf(key) !== index)).toEqual([]);
  const reworded = MODES.flatMap(({ texts }) => Object.keys(texts)).filter((key) => key in SHARED);
  expect([...new Set(reworded)].sort()).toEqual("again lost paused result score won".split(" "));
});

test("the docs list every key", () => {
  const cells = readFileSync("docs/languages.md", "utf8")
    .match(/^\|[^|]*/gm)
    .join();
  const patterns = cells
    .match(/`[^`]+`/g)
    .map((key) => new RegExp(`^${key.slice(1, -1).replace(/<\w+>/g, ".+")}$`));
  const keys = keysOf(Object.assign({}, SHARED, ...MODES.map(({ texts }) => texts)));
  expect(keys.filter((key) => !patterns.some((pattern) => pattern.test(key)))).toEqual([]);
});

describe.each(LANGUAGES)("%s", (language) => {
  const files = filesOf(language);
  const categories = new Intl.PluralRules(language).resolvedOptions().pluralCategories.sort();

  test("has every key of every mode, and a classic round needs only the first file", () => {
    for (const { game, name, texts, section } of MODES) {
      const all = translate(files, game, name, texts);
      expect(keysOf(all), section).toEqual(keysOf({ ...SHARED, ...texts }));
      if (name !== "classic") continue;
      const first = translate(files.slice(0, 1), game, name, texts);
      expect(keysOf(first), section).toEqual(keysOf({ ...FIRST_ROUND, ...texts }));
    }
  });

  test("has no stray key, and the placeholders and plural forms that each text needs", () => {
    for (const [section, texts] of files.flatMap(Object.entries)) {
      const english =
        section === "shell" ? SHARED : MODES.find((mode) => mode.section === section)?.texts;
      for (const [key, text] of Object.entries(texts)) {
        const place = `${section} ${key}`;
        const source = english?.[key];
        expect(source, place).toBeDefined();
        const forms = typeof text === "string" ? { other: text } : text;
        if (typeof source === "string") expect(text, place).toBeTypeOf("string");
        else expect(keysOf(forms), place).toEqual(categories);

        for (const [category, form] of Object.entries(forms)) {
          // Arabic says "one" and "two" with the noun alone.
          const hasNoNumber = language === "ar" && /one|two/.test(category);
          const wanted = placeholdersOf(source.other ?? source);
          expect(form, place).not.toBe("");
          expect(placeholdersOf(form), place).toEqual(
            wanted.filter((each) => !hasNoNumber || each !== "{n}"),
          );
        }
      }
    }
  });

  test("never gives a further mode classic's hint, even with a file missing", () => {
    for (const { game, name, texts, section } of MODES.filter(({ name }) => name !== "classic")) {
      expect(translate(files, game, name, texts).hint, section).not.toBe(files[0][game.name].hint);
      expect(translate(files.slice(0, 1), game, name, texts).hint, section).toBeUndefined();
    }
  });
});

test("a game of one's own keeps the texts that it words itself", () => {
  const texts = { title: "Catch", won: "Caught!" };
  const game = { name: "catch", modes: { classic: () => ({ texts }) } };
  const german = translate(filesOf("de"), game, "classic", texts);
  expect([german.play, german.won]).toEqual(["Spielen", undefined]);
});

test("numbers within a text follow the locale", () => {
  expect(formatNumbers({ crown: "10000 Punkte." }, "de").crown).toBe("10.000 Punkte.");
  expect(formatNumbers({ first: "اللاعب 1" }, "ar-EG").first).toBe("اللاعب ١");
});

test("any JSON as an owner's texts reads as text", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const names = fc.constantFrom("one", "other", "toString", "valueOf", "__proto__");
  const value = fc.oneof(
    fc.jsonValue(),
    fc.dictionary(names, fc.oneof(fc.constant("text"), fc.jsonValue())),
  );
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.record({ best: value })), (given) => {
      const texts = readOwnerTexts(JSON.stringify(given));
      const shown = [
        `${texts.best ?? ""}`,
        say({ texts, frame: { root: { lang: "en" } } }, "best", 1),
      ];
      expect(shown.join()).not.toContain("[object");
    }),
  );
  expect(readOwnerTexts('{"play": 5, "won": ""}')).toEqual({ won: "" });
  expect(warn).toHaveBeenLastCalledWith(expect.stringContaining('"play" is ignored'));
  warn.mockRestore();
});
