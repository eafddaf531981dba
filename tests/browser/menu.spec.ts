import AxeBuilder from "@axe-core/playwright";
import { dailySetup, dayOf } from "../../src/games/daily.ts";
import { middleOf } from "../../src/games/maze/rules.ts";
import { shortestPath } from "../../src/games/maze/solve.ts";
import { EXAMPLE_MAZE, fingers, freeze } from "../support/devices.ts";
import { expect, GAME_NAMES, gameOn, test } from "../support/fixtures.ts";

const button = (game, name) => game.host.getByRole("button", { name });
const modesOn = (game) => game.host.locator(".modes strong");
const stageOn = (game) => game.host.locator("[part=hud] b").nth(1);

async function openOptions(game) {
  await button(game, "Options").click();
  await expect(button(game, "Off")).toBeVisible();
}

async function choose(game, name) {
  await button(game, name).click();
  await expect(button(game, name)).toHaveAttribute("aria-pressed", "true");
}

/** Wins a maze without doors by the arrow keys. */
async function walkThrough(page, game) {
  const maze = await game.get("state");
  const keys = { 1: "Right", [-1]: "Left", [maze.columns]: "Down", [-maze.columns]: "Up" };
  const way = shortestPath(maze);
  await game.field.focus();
  for (const [index, cell] of way.slice(1).entries()) {
    await page.keyboard.press(`Arrow${keys[cell - way[index]]}`);
  }
  await game.is("won");
}

const isStored = (page, key) =>
  expect.poll(() => page.evaluate((key) => localStorage[`pocket-arcade:${key}`], key)).toBeTruthy();

test.describe("the mode chooser", () => {
  for (const name of GAME_NAMES) {
    test(`describes and reaches every mode of ${name}, and fetches none unasked`, async ({
      page,
      mount,
    }) => {
      const fetched = [];
      page.on("request", (request) => fetched.push(request.url()));
      const game = await mount(name, 'speed="slow" stage="1"');
      await openOptions(game);
      expect(fetched.filter((url) => url.endsWith("-mode.js"))).toEqual([]);
      await expect(game.host.locator(".modes small:empty")).toHaveCount(0);

      const labels = await modesOn(game).allTextContents();
      expect(labels.length).toBeGreaterThan(2);
      for (const label of labels.toReversed()) {
        await choose(game, new RegExp(`^${label} `));
        await expect(game.host).toHaveAttribute("mode", label.toLowerCase());
        await game.is("ready");
      }
      await expect(game.host).toHaveAttribute("stage", "1");
    });
  }

  test("works by keyboard alone", async ({ page, mount }) => {
    const game = await mount("maze");
    await button(game, "Options").press("Enter");
    await expect(button(game, /^Classic/)).toBeFocused();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(button(game, /^Endless/)).toHaveAttribute("aria-pressed", "true");
    await expect(button(game, /^Endless/)).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(game.field).toBeFocused();
  });

  test("offers an owner's level only the modes that can play it", async ({ mount }) => {
    const game = await mount("maze", `level="${EXAMPLE_MAZE}"`);
    await openOptions(game);
    await expect(modesOn(game)).toHaveText(["Classic", "Dark", "Doors"]);
    await choose(game, /^Dark/);
    expect(await game.get("state")).toMatchObject({ status: "ready", columns: 4, rows: 3 });
  });

  test("leaves a gate as its owner made it, whatever the player has reached", async ({
    page,
    mount,
  }) => {
    await page.addInitScript(() => {
      localStorage["pocket-arcade:played"] = true;
      localStorage["pocket-arcade:stage:maze:dark"] = 9;
    });
    const game = await mount("maze", 'mode="dark" href="#in"');
    await openOptions(game);
    await expect(game.host.locator(".modes, .levels")).toHaveCount(0);
    await expect(stageOn(game)).toHaveText("1");
  });

  for (const theme of ["light", "dark"]) {
    test(`fits 240 px with full targets, and axe finds nothing, ${theme}`, async ({
      page,
      mount,
    }) => {
      await page.setViewportSize({ width: 256, height: 600 });
      const game = await mount("breakout", `mode="campaign" theme="${theme}"`);
      await openOptions(game);
      const sheet = game.host.locator("[part=sheet]");
      const faults = await sheet.evaluate((element) =>
        [element, ...element.querySelectorAll("button:not([hidden])")]
          .filter((each) => each.checkVisibility())
          .filter(
            (each) =>
              each.offsetWidth < 44 ||
              each.offsetHeight < 44 ||
              each.scrollWidth > each.clientWidth,
          )
          .map((each) => each.textContent),
      );
      expect(faults).toEqual([]);
      expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);
    });
  }
});

test.describe("progress", () => {
  test("a returning player goes on, unless the owner sets the stage", async ({ page, mount }) => {
    await freeze(page);
    const game = await mount("maze", 'mode="dark"');
    await walkThrough(page, game);
    await isStored(page, "stage:maze:dark");
    await isStored(page, "played");

    await expect(stageOn(await mount("maze", 'mode="dark"'))).toHaveText("2");
    await expect(stageOn(await mount("maze", 'mode="doors"'))).toHaveText("1");
    await expect(stageOn(await mount("maze", 'mode="dark" stage="5"'))).toHaveText("5");
    await openOptions(game);
    await expect(button(game, /· won$/)).toHaveText(["1"]);
    await choose(game, "Level 7");
    await choose(game, "Slow");
    await expect(stageOn(game)).toHaveText("7");
  });

  test("an owner's pack has its own progress, even where its levels decide the mode", async ({
    page,
    mount,
  }) => {
    await freeze(page);
    await page.route("**/pack.txt", (route) =>
      route.fulfill({ body: "Game: maze\nName: A\n01410|\n\nName: B\n014110|\n" }),
    );
    await walkThrough(page, await mount("maze", 'src="pack.txt"'));
    await isStored(page, "played");
    await expect
      .poll(() => page.evaluate(() => `${Object.keys(localStorage)}`))
      .toContain("stage:");
    await expect(stageOn(await mount("maze", 'src="pack.txt"'))).toHaveText("2");
    await expect(stageOn(await mount("maze", 'mode="doors"'))).toHaveText("1");
  });

  test("two tabs keep each other's wins", async ({ page, mount, context }) => {
    await freeze(page);
    const game = await mount("maze", 'mode="classic"');
    const tab = await context.newPage();
    const body =
      '<script type="module" src="/auto.js"></script><arcade-maze stage="2"></arcade-maze>';
    await tab.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
    await tab.goto(page.url());
    const other = gameOn(tab, "arcade-maze");
    await other.is("ready");
    await walkThrough(tab, other);
    await isStored(page, "won:maze:classic:2");
    await walkThrough(page, game);
    await isStored(page, "won:maze:classic:1");
    await openOptions(game);
    await expect(button(game, /· won$/)).toHaveText(["1", "2"]);
  });

  test("the picker names levels, and works with storage blocked", async ({ page, mount }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new Error("Blocked");
        },
      }),
    );
    const game = await mount("breakout", 'mode="campaign"');
    await openOptions(game);
    await choose(game, /^Level 40 · \w/);
  });

  test("Snake offers its levels only with walls, and a new setting keeps the level", async ({
    mount,
  }) => {
    const game = await mount("snake", 'mode="arcade" stage="3"');
    const picker = game.host.locator(".levels");
    await openOptions(game);
    await choose(game, /^Level 7/);
    await button(game, "Walls").click();
    await expect(picker).toHaveCount(0);
    await choose(game, "Large");
    await choose(game, "Walls");
    await expect(picker.locator("[aria-pressed=true]")).toHaveText("7");
    expect(await game.get("state")).toMatchObject({ goal: 16, board: { columns: 21 } });
  });

  test("endless keeps its maze for a second try, and goes on to a finer one", async ({
    page,
    mount,
  }) => {
    await freeze(page);
    const game = await mount("maze", 'mode="endless"');
    const first = await game.get("state");
    const [flag, step] = shortestPath(first).map((cell) => middleOf(first, cell));
    const place = ({ x, y }) => game.at(x / first.side / 12, y / first.side / 9);
    for (const point of [flag, step, { x: 1, y: 1 }])
      await page.mouse.move(...(await place(point)));
    await page.clock.runFor(100);
    await game.is("lost");
    await page.mouse.move(...(await place(flag)));
    await game.is("playing");
    expect((await game.get("state")).cells).toEqual(first.cells);

    await walkThrough(page, game);
    await isStored(page, "played");
    await button(game, "Next maze").click();
    await isStored(page, "stage:maze:endless");
    expect((await game.get("state")).columns).toBe(16);
    expect((await (await mount("maze", 'mode="endless"')).get("state")).columns).toBe(16);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  for (const mode of ["endless", "dark"]) {
    test(`a finger wins ${mode} through the loupe`, async ({ page, mount }) => {
      await freeze(page);
      const game = await mount("maze", `mode="${mode}" seed="2"`);
      const maze = await game.get("state");
      const way = shortestPath(maze).map((cell) => middleOf(maze, cell));
      const [x, y] = await game.at(way[0].x / maze.side / 12, way[0].y / maze.side / 9);
      const finger = await fingers(page);
      const enlarged = 52 / maze.side;
      await finger.down([x, y]);
      for (const point of way) {
        await finger.move([
          x + (point.x - way[0].x) * enlarged,
          y + (point.y - way[0].y) * enlarged,
        ]);
        await page.clock.runFor(20);
      }
      await page.clock.runFor(100);
      await game.is("won");
    });
  }
});

test.describe("the daily challenge", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"], timezoneId: "Pacific/Auckland" });
  const NOON = Date.UTC(2027, 0, 3, 12);
  const DAY = 86_400_000;

  test("goes by the UTC date, counts a streak and gives a result to paste", async ({
    page,
    mount,
  }) => {
    await page.clock.install({ time: NOON - 60_000 });
    for (const time of [NOON, NOON + DAY]) {
      await page.clock.pauseAt(time);
      const game = await mount("maze", `mode="daily" seed="1" level="${EXAMPLE_MAZE}"`);
      const { level } = dailySetup("maze", dayOf(time));
      expect((await game.get("state")).cells.join("")).toBe(level.replaceAll("|", ""));
      await expect(button(game, "Copy result")).toBeHidden();
      await walkThrough(page, game);
      await button(game, "Copy result").click();
      await expect(button(game, "Copied")).toBeVisible();
      await game.call("reset");
      await expect(button(game, "Copied")).toBeVisible();
    }
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      "Pocket Arcade · Daily challenge 2027-01-04\nDark maze · 0.00s · 2 days in a row",
    );
  });

  test("offers no choice that would make it another game", async ({ mount }) => {
    const game = await mount("snake", 'mode="daily"');
    await openOptions(game);
    await expect(game.host.locator("legend:visible")).toContainText(["Mode", "Sound"]);
    await expect(button(game, /^(Large|Fog|Slow)$/)).toHaveCount(0);
  });

  test("a run that crosses midnight keeps its day", async ({ page, mount }) => {
    await page.clock.install({ time: NOON });
    await page.clock.pauseAt(NOON + DAY / 2 - 1000);
    const game = await mount("maze", 'mode="daily"');
    await game.call("start");
    await page.clock.runFor(2000);
    await game.set({ theme: "dark" });
    await walkThrough(page, game);
    await isStored(page, `daily:maze:${dayOf(NOON)}`);
    await game.call("reset");
    await expect(game.host.locator("[part=daily]")).toHaveText(/Jan 4\s*1 day in a row/);
  });
});
