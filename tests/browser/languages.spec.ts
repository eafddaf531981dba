import AxeBuilder from "@axe-core/playwright";
import { loadGame } from "../../src/games/load.ts";
import { freeze, loseByKeys, startByKey } from "../support/devices.ts";
import { expect, GAME_NAMES, gameOn, test } from "../support/fixtures.ts";

const LANGUAGES = ["de", "pt", "es", "fr", "ja", "zh", "ar"];
const LANGUAGE_FILE = new RegExp(`/~(${LANGUAGES.join("|")})\\d*\\.js$`);
const TITLES = {
  breakout: { en: "Breakout", ja: "ブレイクアウト", ar: "كسر الطوب" },
  blocks: { en: "Block breaker", ja: "ブロック崩し", ar: "كاسر الكتل" },
  snake: { en: "Snake", ja: "スネーク", ar: "الثعبان" },
  escape: { en: "Escape", ja: "エスケープ", ar: "الهروب" },
  maze: { en: "Maze", ja: "迷路", ar: "المتاهة" },
};

const part = (game, name) => game.host.locator(`[part~=${name}]`);
const setLanguage = (page, lang) =>
  page.evaluate((tag) => document.documentElement.setAttribute("lang", tag), lang);

function gatherLanguageFiles(page) {
  const urls = [];
  page.on("request", (request) => LANGUAGE_FILE.test(request.url()) && urls.push(request.url()));
  return urls;
}

for (const name of GAME_NAMES) {
  const titles = TITLES[name];

  test(`${name} fetches nothing for English, and keeps its run in a new language`, async ({
    page,
    mount,
  }) => {
    const files = gatherLanguageFiles(page);
    const game = await mount(name, `seed="7" speed="slow" texts='{"best": "Top"}'`);
    await expect(game.field).toHaveAccessibleName(titles.en);
    await freeze(page);
    await game.call("start");
    await page.clock.runFor(300);
    await game.is("playing");
    const state = await game.get("state");
    expect(files).toEqual([]);

    await setLanguage(page, "ja");
    await expect(game.field).toHaveAccessibleName(titles.ja);
    await setLanguage(page, "en");
    await expect(game.field).toHaveAccessibleName(titles.en);
    await game.is("playing");
    expect(await game.get("state")).toEqual(state);
    expect(files).toHaveLength(1);
  });

  test(`${name} in Arabic runs right to left, unmirrored and accessible`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, "", { lang: "ar" });
    await expect(game.field).toHaveAccessibleName(titles.ar);
    await expect(part(game, "frame")).toHaveCSS("direction", "rtl");
    const [origin, right] = await game.field
      .locator("s")
      .evaluateAll((marks) => marks.map((each) => each.getBoundingClientRect().x));
    expect(right).toBeGreaterThan(origin);
    const scan = new AxeBuilder({ page }).include(`arcade-${name}`);
    expect((await scan.analyze()).violations).toEqual([]);
    await part(game, "options").click();
    await expect(part(game, "sheet")).toContainText("كلاسيكي");
    expect(await part(game, "sheet").textContent()).not.toMatch(/[a-z]/);
    expect((await scan.analyze()).violations).toEqual([]);
  });

  test(`${name} is English when its language is unknown or cannot be fetched`, async ({
    page,
    mount,
  }) => {
    await page.route(LANGUAGE_FILE, (route) => route.abort());
    for (const lang of ["ar", "fi"]) {
      const game = await mount(name, 'texts="{}"', { lang });
      await expect(game.field).toHaveAccessibleName(titles.en);
      await expect(part(game, "frame")).toHaveAttribute("lang", "en");
      await expect(part(game, "frame")).toHaveCSS("direction", "ltr");
    }
  });
}

test("the left button is on the left in Arabic", async ({ mount }) => {
  const { host } = await mount("snake", 'lang="ar"');
  const placeOf = async (name) => (await host.getByRole("button", { name }).boundingBox()).x;
  expect(await placeOf("يسار")).toBeLessThan(await placeOf("يمين"));
});

test("the nearest lang counts, through any number of shadow roots", async ({ page, open }) => {
  await open('<div id="outer" lang="fr"></div>', { lang: "de" });
  await page.evaluate(() => {
    const outer = document.querySelector("#outer").attachShadow({ mode: "open" });
    outer.innerHTML = "<section><div></div></section>";
    outer.querySelector("div").attachShadow({ mode: "open" }).innerHTML = "<arcade-snake>";
  });
  const button = gameOn(page, "arcade-snake").host.locator("[part=card] > [part~=primary]");
  await expect(button).toHaveText("Jouer");
  await page.locator("section").evaluate((section) => section.setAttribute("lang", "es"));
  await expect(button).toHaveText("Jugar");
});

test("a regional tag is kept, and a malformed one does no harm", async ({ mount }) => {
  const game = await mount("snake", 'lang="de"');
  for (const [lang, used] of [
    ["PT-br", "pt-BR"],
    ["de-!!", "de"],
    ["de_DE", "en"],
    ["zh-Hans-CN", "zh-Hans-CN"],
    ["../de", "en"],
    ["fr-", "fr"],
    ["", "en"],
  ]) {
    await game.set({ lang });
    await expect(part(game, "frame")).toHaveAttribute("lang", used);
    await game.is("ready");
  }
});

test("a result has the locale's plural form and digits", async ({ page, mount }) => {
  const result = { few: "{n} few", other: "{n} other" };
  const game = await mount("snake", `seed="7" texts='${JSON.stringify({ result })}'`, {
    lang: "ar-EG",
  });
  await freeze(page);
  await game.call("start");
  await page.clock.runFor(10_000);
  await game.is("lost");
  const length = (await game.get("score")).toLocaleString("ar-EG");
  expect(length).toMatch(/^[٣-٩]$/);
  await expect(part(game, "hud").locator("b")).toHaveText(length);
  await expect(part(game, "result")).toContainText(`${length} few`);
  await expect(game.host.getByRole("button", { name: "نسخ الرابط" })).toBeVisible();
});

test("level names and the legend come with the options", async ({ page, mount }) => {
  const files = gatherLanguageFiles(page);
  const game = await mount("breakout", 'mode="campaign"', { lang: "de" });
  await expect(part(game, "card")).toContainText("Fang runde Boni");
  expect(files).toHaveLength(2);
  await part(game, "options").click();
  await expect(part(game, "sheet")).toContainText("Level 1 · Regenbogen");
  await expect(part(game, "legend")).toContainText("10.000 Punkte.");
  expect(files).toHaveLength(3);
});

test("a daily challenge has the texts of the mode that it plays", async ({ page, mount }) => {
  await page.clock.setFixedTime("2027-01-02T12:00Z");
  const game = await mount("snake", 'mode="daily"', { lang: "de" });
  await expect(game.field).toHaveAccessibleName("Snake Arcade");
  await expect(part(game, "hud")).toContainText("Äpfel");
  await expect(part(game, "daily")).toContainText("Täglich · 2. Jan.");
});

test("an owner's texts go over a translation, and what is no text is ignored", async ({
  mount,
}) => {
  const game = await mount("breakout", "", { lang: "de" });
  const button = game.host.locator("[part=card] > [part~=primary]");
  for (const texts of ["null", "[1]", '"a"', '{"play": null}', '{"play": {"toString": 1}}']) {
    await game.set({ texts: { play: { other: "Los" } } });
    await expect(button).toHaveText("Los");
    await game.set({ texts });
    await expect(button).toHaveText("Spielen");
    await game.is("ready");
  }
});

for (const name of ["escape", "maze"]) {
  test(`the strip above ${name} stays off the field at 240 px`, async ({ page, mount }) => {
    await page.setViewportSize({ width: 256, height: 700 });
    const game = await mount(name);
    const modes = name === "maze" ? ["endless", "dark", "doors"] : ["shuffle", "swarm", "collect"];
    for (const mode of ["classic", ...modes]) {
      for (const lang of LANGUAGES) {
        await game.set({ mode, lang });
        await expect(part(game, "frame")).toHaveAttribute("lang", lang);
        await game.is("ready");
        const { height } = await part(game, "card").boundingBox();
        expect.soft(height, `${mode} in ${lang}`).toBe(56);
      }
    }
  });
}

for (const [lang, time] of Object.entries({ ja: /\d秒/, zh: /\d秒/, ar: /\d\sث/ })) {
  test(`a time has its unit in the language's own script: ${lang}`, async ({ page, mount }) => {
    await freeze(page);
    const game = await mount("escape", "", { lang });
    await startByKey(page, game);
    await loseByKeys(page, game);
    await expect(part(game, "result")).toContainText(time);
    await expect(part(game, "result")).not.toContainText(/[a-z]/);
  });
}

/** Runs in the page: each line that another follows, where a line has room for 16 of the signs. */
function brokenLines(element) {
  const text = element.firstChild;
  const range = new Range();
  // Without a Japanese font the signs are narrow boxes, so the room is measured in them.
  range.setStart(text, 0);
  range.setEnd(text, 1);
  element.style.display = "block";
  element.style.width = `${range.getBoundingClientRect().width * 16}px`;
  const lines = Map.groupBy(text.data, (_, index) => {
    range.setStart(text, index);
    range.setEnd(text, index + 1);
    return range.getClientRects()[0].top;
  });
  return [...lines.values()].slice(0, -1).map((line) => line.join(""));
}

for (const name of GAME_NAMES) {
  test(`${name}'s Japanese breaks only between phrases`, async ({ mount }) => {
    const lines = [];
    for (const mode of Object.keys((await loadGame(name)).modes)) {
      const game = await mount(name, `mode="${mode}"`, { lang: "ja" });
      lines.push(...(await game.host.locator("#hint").evaluate(brokenLines)));
    }
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.filter((line) => !/[、。 \u200b]$/.test(line))).toEqual([]);
  });
}
