import { APPLE_AHEAD } from "../support/apple.ts";
import { EXAMPLE_MAZE, freeze, loseByKeys, startByKey } from "../support/devices.ts";
import { expect, GAME_NAMES, gameOn, test } from "../support/fixtures.ts";

test.beforeEach(({ page }) => freeze(page));

const result = (game) => game.host.locator("[part=result]");
const setupOf = (name) =>
  name === "maze" ? `level="${EXAMPLE_MAZE}"` : `seed="${name === "snake" ? APPLE_AHEAD : 3}"`;

/** Plays to a result that counts, the same each time unless the maze is given longer. */
async function finish(page, game, pause = 500) {
  if ((await game.get("status")) !== "ready") await game.call("reset");
  await startByKey(page, game);
  if ((await game.get("localName")) !== "arcade-maze") return loseByKeys(page, game);
  await page.clock.runFor(pause);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await game.is("won");
}

const BROKEN_STORAGE = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  },
  "holding rubbish": () => {
    const rubbish = ['{"score":"many"}', "{", "7", "[]", '{"score":-1,"clock":0}'];
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      return getItem.call(this, key) ?? rubbish[rubbish.push(rubbish.shift()) - 1];
    };
  },
};

for (const name of GAME_NAMES) {
  test(`${name} keeps a best result for each set-up, across visits`, async ({ page, mount }) => {
    await finish(page, await mount(name, setupOf(name)));
    await expect(result(gameOn(page, `arcade-${name}`))).toContainText("New best!");
    const game = await mount(name, setupOf(name));
    await finish(page, game, 900);
    await expect(result(game)).toContainText(/Best \d/);
    await game.set({ speed: "slow" });
    await game.is("ready");
    await finish(page, game);
    await expect(result(game)).toContainText("New best!");
  });

  for (const [kind, breakStorage] of Object.entries(BROKEN_STORAGE)) {
    test(`with storage ${kind}, ${name}'s best lasts until the page closes`, async ({
      page,
      mount,
    }) => {
      await page.addInitScript(breakStorage);
      const game = await mount(name, setupOf(name));
      await finish(page, game);
      await expect(result(game)).toContainText("New best!");
      await finish(page, game, 900);
      await expect(result(game)).toContainText(/Best \d/);
    });
  }
}

test("two tabs never erase each other's best results", async ({ page, context, mount }) => {
  const game = await mount("maze", setupOf("maze"));
  await finish(page, game, 3000);

  const tab = await context.newPage();
  const body = `<script type="module" src="/auto.js"></script><arcade-maze ${setupOf("maze")}></arcade-maze>`;
  await tab.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await tab.goto(page.url());
  const other = gameOn(tab, "arcade-maze");
  await other.is("ready");
  await finish(tab, other, 1000);
  await expect(result(other)).toContainText("New best!");

  await page.bringToFront();
  await finish(page, game, 2000);
  await expect(result(game)).toContainText("Best 1.00s");
});

test("the score that a run begins with is no best", async ({ page, mount }) => {
  const game = await mount("snake", `seed="${APPLE_AHEAD}"`);
  await startByKey(page, game);
  await page.keyboard.press("ArrowUp");
  await loseByKeys(page, game);
  await expect(result(game)).toHaveText(/^[^·]*3[^·]*$/);
});

test("a first result is kept even if the next run begins before its code has come", async ({
  page,
  mount,
}) => {
  const game = await mount("escape");
  const held = [];
  await page.route("**/extras.js", (route) => held.push(route));
  await startByKey(page, game);
  await loseByKeys(page, game);
  await startByKey(page, game);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  const storedBests = () => Object.keys(localStorage).filter((key) => key.includes("best:escape"));
  await expect.poll(() => page.evaluate(storedBests)).toHaveLength(1);
  await game.is("playing");
});
