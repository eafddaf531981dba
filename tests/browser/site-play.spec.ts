import { expect, GAME_NAMES, gameOn, test } from "../support/site.ts";

test.use({ serviceWorkers: "block" });

/** Keeps the frame requests that are waiting in `window.pendingFrames`. */
function watchFrames() {
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = window;
  window.pendingFrames = new Set();
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => pendingFrames.delete(id) && callback(time));
    pendingFrames.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => pendingFrames.delete(id) && cancel(id);
}

async function expectToMove(canvas) {
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
}

test("a cabinet plays only while it is pointed at or focused", async ({ page, site }) => {
  await page.addInitScript(watchFrames);
  const expectFrames = (count) =>
    expect.poll(() => page.evaluate(() => pendingFrames.size)).toBe(count);
  await page.goto(site.url, { waitUntil: "networkidle" });
  await expect(page.locator("canvas")).toHaveCount(0);
  await expectFrames(0);

  for (const game of GAME_NAMES) {
    const cabinet = page.locator(`.cabinet[data-game=${game}]`);
    await cabinet.hover();
    await expectToMove(cabinet.locator("canvas"));
    await expectFrames(1);
  }
  await page.mouse.move(0, 0);
  await expectFrames(0);

  await page.locator(".site-header a").last().focus();
  await page.keyboard.press("Tab");
  await expectToMove(page.locator("canvas").first());
  await page.keyboard.press("End");
  await expectFrames(0);
  await page.keyboard.press("Home");
  await expectFrames(1);
  await page.keyboard.press("Shift+Tab");
  await expectFrames(0);
});

test("with reduced motion, a cabinet keeps its still picture", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site.url);
  await page.locator(".cabinet").first().hover();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.locator(".cabinet").last().hover();
  await expect(page.locator(".cabinet").last().locator("canvas")).toBeVisible();
  await expect(page.locator("canvas")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("each game is one tap away, and fills the screen either way up", async ({ page, site }) => {
    for (const name of GAME_NAMES) {
      await page.setViewportSize({ width: 390, height: 844 });
      await page.goto(site.url);
      await page.locator(`.cabinet[data-game=${name}]`).tap();
      const game = gameOn(page, `arcade-${name}`);
      await game.is("ready");
      expect(await game.host.boundingBox()).toEqual({ x: 0, y: 48, width: 390, height: 796 });
      expect((await game.field.boundingBox()).width).toBeCloseTo(390, 0);

      await page.setViewportSize({ width: 844, height: 390 });
      await expect
        .poll(() => game.host.boundingBox())
        .toEqual({ x: 0, y: 0, width: 844, height: 390 });
      expect((await game.field.boundingBox()).height).toBeGreaterThan(330);
      for (const button of await game.host.getByRole("button").all())
        await expect(button).toBeInViewport({ ratio: 1 });
    }
  });
});
