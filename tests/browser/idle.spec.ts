import { freeze, loseByKeys, startByKey } from "../support/devices.ts";
import { expect, GAME_NAMES, test } from "../support/fixtures.ts";
import { keepLedger } from "../support/ledger.ts";

test.beforeEach(async ({ page }) => {
  await freeze(page);
  await page.addInitScript(keepLedger);
});

const pending = (page) => page.evaluate(() => ledger().timers + ledger().frames);

const WAYS_TO_STOP = {
  paused: (game) => game.pause(),
  "scrolled away": () => scrollTo(0, 3000),
  "not displayed": (game) => game.setAttribute("hidden", ""),
  "in a window that lost focus": () => void dispatchEvent(new Event("blur")),
  "in a hidden tab": () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};

for (const name of GAME_NAMES) {
  test(`${name} has nothing pending while it waits or is finished`, async ({ page, mount }) => {
    const game = await mount(name);
    await page.mouse.move(...(await game.at(0.9, 0.1)));
    expect(await pending(page)).toBe(0);
    await startByKey(page, game);
    expect(await pending(page)).toBe(1);
    await loseByKeys(page, game);
    await expect(game.host.getByRole("status")).not.toBeEmpty();
    expect(await pending(page)).toBe(0);
  });

  for (const [way, stop] of Object.entries(WAYS_TO_STOP)) {
    test(`${name} stands still with nothing pending while ${way}`, async ({ page, mount }) => {
      const game = await mount(name, "", { after: '<div style="height:5000px"></div>' });
      await startByKey(page, game);
      await page.clock.runFor(100);
      await game.host.evaluate(stop);
      await game.is("paused");
      expect(await pending(page)).toBe(0);
      const state = await game.get("state");
      await page.clock.runFor(60_000);
      await game.call("resume");
      expect(await game.get("state")).toEqual(state);
      // Nor does a script get it going where nobody can see it.
      if (/scrolled|displayed|hidden/.test(way)) await game.is("paused");
    });
  }
}

test("classic Snake asks for no frames", async ({ page, mount }) => {
  const game = await mount("snake");
  await startByKey(page, game);
  await loseByKeys(page, game);
  expect(await page.evaluate(() => ledger().framesAsked)).toBe(0);
});

test("a ball that waits for its serve costs nothing", async ({ page, mount }) => {
  const game = await mount("blocks");
  await game.call("start");
  await page.clock.runFor(100);
  await expect(game.host.getByText("to serve")).toBeVisible();
  expect(await pending(page)).toBe(0);
});

/** Runs in the page: refreshes at exactly 60 Hz, where the test clock has one every 16 ms. */
function refreshAtSixty() {
  const period = 1000 / 60;
  window.cancelAnimationFrame = (id) => clearTimeout(id);
  window.requestAnimationFrame = (callback) => {
    const time = (Math.floor(performance.now() / period) + 1) * period;
    window.refreshesAsked = (window.refreshesAsked ?? 0) + 1;
    return setTimeout(() => callback(time), Math.ceil(time - performance.now()));
  };
}

test("on a steady screen few frames are asked for, and a pause leaves no timer", async ({
  page,
  mount,
}) => {
  const game = await mount("breakout", 'speed="slow"');
  await page.evaluate(refreshAtSixty);
  await game.call("start");
  await page.clock.runFor(2000);
  expect((await game.get("state")).time).toBeGreaterThan(590);
  expect(await page.evaluate(() => refreshesAsked)).toBeLessThan(15);
  expect(await pending(page)).toBe(1);
  await game.call("pause");
  await game.is("paused");
  expect(await pending(page)).toBe(0);
});
