import { expect, test } from "../support/fixtures.ts";

test("a game that waits for a later part raises no error event on its page", async ({
  page,
  mount,
}) => {
  // An observer's loop is reported only to the page's own listeners, not as an uncaught error.
  await page.addInitScript(() => {
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
  });
  const twoFrames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  await page.route("**/extras.js", (route) => twoFrames().then(() => route.continue()));
  await mount("breakout", 'lives="1"');
  await twoFrames();
  expect(await page.evaluate(() => faults)).toEqual([]);
});

test("a game notices when its page changes to a translated language", async ({ page, mount }) => {
  const game = await mount("snake");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
  await expect(game.host.locator("[part=frame]")).toHaveAttribute("lang", "de");
});
