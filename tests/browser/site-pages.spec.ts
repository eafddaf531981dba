// What holds for every page of the built site.
import AxeBuilder from "@axe-core/playwright";
import { brokenWords } from "../support/broken-words.ts";
import { builtPages, expect, test } from "../support/site.ts";

test.use({ serviceWorkers: "block", reducedMotion: "reduce" });

const ENGLISH = builtPages().filter((path) => !/^(de|pt)\//.test(path));

async function expectAccessible(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  // Legacy mode spares a second page for each run.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  expect.soft(faults, `${page.url()} in ${colorScheme}`).toEqual([]);
}

const untilGamesInSightLoad = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll("*")].every(
      (each) =>
        each.status !== "loading" ||
        !each.checkVisibility() ||
        each.getBoundingClientRect().top > innerHeight,
    ),
  );

/** What the browser skips until it is in sight has only a guessed size, and would hide an overflow. */
const layOutEverything = (page) =>
  page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { content-visibility: visible !important }");
    document.adoptedStyleSheets.push(sheet);
  });

for (const path of ENGLISH) {
  test(`/${path} is accessible, narrow, self-contained and strict in each language`, async ({
    page,
    site,
  }) => {
    const faults = [];
    page.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(site.url))
        faults.push(`outside: ${request.url()}`);
    });
    page.on(
      "response",
      (response) => response.status() >= 400 && faults.push(`missing: ${response.url()}`),
    );
    // Chromium logs each breach of the policy as an error.
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));

    // Translations share their markup and colours with the English, so each is judged in one scheme.
    for (const [language, schemes] of Object.entries({
      en: ["light", "dark"],
      de: ["light"],
      pt: ["dark"],
    })) {
      await page.setViewportSize({ width: language === "en" ? 1280 : 320, height: 700 });
      await page.goto(`${site.url}${language === "en" ? "" : `${language}/`}${path}`);
      await untilGamesInSightLoad(page);
      await layOutEverything(page);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      for (const scheme of schemes) await expectAccessible(page, scheme);
      await page.setViewportSize({ width: 320, height: 700 });
      await expect
        .poll(() => page.evaluate(() => document.documentElement.scrollWidth), page.url())
        .toBe(320);
      expect.soft(await brokenWords(page), page.url()).toEqual([]);
    }
    expect(faults).toEqual([]);
  });
}
