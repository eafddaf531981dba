import { freeze } from "../support/devices.ts";
import { expect, gameOn, test } from "../support/fixtures.ts";

test("a press never lands on the canvas, where Chromium would stop gathering moves", async ({
  page,
  mount,
}) => {
  const game = await mount("escape");
  await page.evaluate(() =>
    addEventListener("pointerdown", (event) => (window.pressed = event.composedPath()[0].part[0])),
  );
  await page.mouse.click(...(await game.at(0.5, 0.5)));
  expect(await page.evaluate(() => pressed)).toBe("field");
});

test("a swarm's figures are written at most six times a second, and end up right", async ({
  page,
  mount,
}) => {
  await freeze(page);
  const game = await mount("blocks", 'mode="swarm" seed="1"');
  const hud = game.host.locator("[part=hud]");
  await game.call("start");
  await hud.evaluate((element) => {
    window.writes = 0;
    new MutationObserver(() => writes++).observe(element, { childList: true });
  });
  let seconds = 0;
  while (seconds < 20 && (await game.get("status")) === "playing") {
    await page.clock.runFor(1000);
    seconds++;
  }
  await game.call("pause");
  const score = await game.get("score");
  expect(score).toBeGreaterThan(0);
  await expect(hud.locator("b").first()).toHaveText(`${score}`);
  expect(await page.evaluate(() => writes)).toBeLessThanOrEqual(seconds * 6 + 4);
});

test("English play makes no use of Intl, whose start is a long task", async ({ page, mount }) => {
  await freeze(page);
  const refuse = () => {
    Number.prototype.toLocaleString = undefined;
    Intl.NumberFormat = Intl.PluralRules = undefined;
  };
  await page.addInitScript(refuse);
  const game = await mount("breakout");
  await game.call("start");
  await page.clock.runFor(1500);
  await game.is("playing");
  await expect(game.host.locator("[part=hud] b").first()).toHaveText(/^[1-9]$/);
});

test("no empty card shows while a level is on its way", async ({ page, open }) => {
  const asked = {};
  await page.route("**/slow.txt", (route) => (asked.route = route));
  await open('<arcade-maze src="/slow.txt"></arcade-maze>');
  const game = gameOn(page, "arcade-maze");
  await expect.poll(() => Boolean(asked.route)).toBe(true);
  await expect(game.host.locator("[part=card]")).toBeHidden();
  await asked.route.fulfill({ body: "010" });
  await game.is("ready");
  await expect(game.host.locator("[part=card]")).toBeVisible();
});

test("a moving pointer gets no more frames while the page's tasks starve", async ({
  page,
  mount,
}) => {
  await freeze(page);
  const game = await mount("maze");
  const [x, y] = await game.at(1.5 / 8, 1.5 / 6);
  await page.mouse.move(x, y);
  await game.is("playing");
  await page.evaluate(() => {
    window.draws = 0;
    scheduler.yield = () => new Promise((resolve) => (window.runTask = resolve));
    CanvasRenderingContext2D.prototype.fillRect = () => window.draws++;
  });
  const drawsIn = async (act) => {
    await page.evaluate(() => (window.draws = 0));
    await act();
    return page.evaluate(() => window.draws);
  };
  const moveBy = (pixels) => () => page.mouse.move(x + pixels, y, { steps: 15 });
  expect(await drawsIn(moveBy(15))).toBeGreaterThan(0);
  expect(await drawsIn(moveBy(-15))).toBe(0);
  await page.evaluate(() => runTask());
  expect(await drawsIn(() => page.clock.runFor(2))).toBeGreaterThan(0);
  expect(await drawsIn(moveBy(15))).toBeGreaterThan(0);
});
