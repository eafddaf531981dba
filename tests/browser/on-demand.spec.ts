import { readGoldens } from "../../scripts/goldens.ts";
import { dailySetup, verify } from "../../src/engine/index.ts";
import { ATTRIBUTES } from "../../src/shell/attributes.ts";
import { EXAMPLE_MAZE, freeze, loseByKeys, startByKey } from "../support/devices.ts";
import { expect, gameOn, test } from "../support/fixtures.ts";

const REPLAY = readGoldens().find(({ name }) => name === "maze-classic bot").text;

const button = (game, name) => game.host.getByRole("button", { name, exact: true });
const breakFetch = (page, file) => page.route(`**/*${file}.js`, (route) => route.abort());
const setupOf = async (game) => (await verify(await game.call("getReplay"))).setup;

/** Keeps a file from arriving. Resolves `asked` when it is requested; `release` lets it through. */
async function holdBack(page, pattern) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return { asked: page.waitForRequest(pattern), release };
}

test("every attribute but the plain ones opens the door", async ({ page, mount }) => {
  // Only a further mode reads `board` and `modifiers`, and `mode` opens the door for that.
  const plain = { seed: 7, speed: "slow", board: "small", modifiers: "fog" };
  const others = {
    level: EXAMPLE_MAZE,
    src: `data:,${EXAMPLE_MAZE}`,
    mode: "dark",
    stage: 2,
    lives: 2,
    href: "#in",
    replay: REPLAY,
    theme: "classic",
    sound: true,
    texts: "{}",
  };
  expect(Object.keys({ ...plain, ...others }).sort()).toEqual(ATTRIBUTES.toSorted());

  let opened = 0;
  page.on("request", (request) => request.url().endsWith("/extras.js") && opened++);
  for (const [index, [name, value]] of Object.entries(others).entries()) {
    const game = await mount("maze", 'class="wide" theme="dark" mode="classic"');
    await game.set(plain);
    await game.call("reset");
    expect(opened).toBe(index);
    await game.set({ [name]: value });
    await expect.poll(() => opened, name).toBe(index + 1);
  }
});

for (const file of ["extras", "language", "sound", "results", "progress", "classic-theme"]) {
  test(`a game plays although ${file}.js cannot be fetched`, async ({ page, mount }) => {
    await freeze(page);
    await page.addInitScript(() => (localStorage["pocket-arcade:played"] = true));
    await breakFetch(page, file);
    const failed = page.waitForEvent("requestfailed");
    const game = await mount("snake", 'sound theme="classic"', { lang: "de" });
    await failed;
    await expect(button(game, /extras|language/.test(file) ? "Play" : "Spielen")).toBeVisible();
    await startByKey(page, game);
    await loseByKeys(page, game);
    expect(await page.evaluate(() => events.map(({ type }) => type))).not.toContain("error");
  });
}

test("a returning player gets the first maze if the others cannot be fetched", async ({
  page,
  mount,
}) => {
  await page.addInitScript(() => {
    localStorage["pocket-arcade:played"] = true;
    localStorage["pocket-arcade:stage:maze:classic"] = 5;
  });
  await breakFetch(page, "maze-levels");
  expect(await setupOf(await mount("maze", 'mode="classic"'))).toMatchObject({ stage: 1 });
});

for (const [attribute, file] of [
  [`level="${EXAMPLE_MAZE}"`, "extras"],
  [`level="${EXAMPLE_MAZE}"`, "levels"],
  ['stage="3"', "maze-levels"],
  ['href="#in"', "gate"],
  ['mode="daily"', "daily"],
  [`replay="${REPLAY}"`, "replays"],
]) {
  const [name] = attribute.split("=");
  test(`${name} is refused without ${file}.js, until it is taken away`, async ({ page, open }) => {
    await breakFetch(page, file);
    await open(`<arcade-maze ${attribute}></arcade-maze>`);
    const game = gameOn(page, "arcade-maze");
    await game.is("error");
    await game.set({ theme: "dark" });
    await game.call("reset");
    await game.is("error");
    await game.set({ [name]: null });
    await game.is("ready");
  });
}

test("the options appear whole, or not yet", async ({ page, mount }) => {
  const game = await mount("maze");
  const sheet = game.host.locator("[part=sheet]");
  const modes = await holdBack(page, "**/*menu-sheet.js");
  await Promise.all([page.waitForResponse("**/options.js"), button(game, "Options").click()]);
  await modes.asked;
  await expect(sheet).toBeHidden();
  modes.release();
  await expect(sheet).toBeVisible();
  expect(await sheet.locator("legend").count()).toBe(5);

  await button(game, "Done").click();
  await page.route("**/pack.txt", (route) => route.fulfill({ body: EXAMPLE_MAZE }));
  const reader = await holdBack(page, "**/levels.js");
  await game.set({ src: "pack.txt" });
  await reader.asked;
  await button(game, "Options").click();
  await expect(sheet).toBeHidden();
  reader.release();
  await expect(button(game, "Off")).toBeVisible();
});

test("Snake's own board and modifiers leave no mark on a daily run", async ({ page, mount }) => {
  await freeze(page);
  const game = await mount("snake", 'mode="daily" board="large" modifiers="frog"');
  expect(await setupOf(game)).toEqual(dailySetup("snake", 0));
});
