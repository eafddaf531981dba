import { putAppleAhead } from "../support/apple.ts";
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

test("the front page shows what was played: a best, a level won and today's challenge", async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime("2027-03-05T23:00:00Z");
  await page.goto(site.url);
  const ticket = page.locator(".ticket[data-game=escape]");
  await expect(page.locator("#today")).toContainText("March 5, 2027");
  await expect(ticket).toContainText("Start a streak");

  await ticket.click();
  const escapeGame = gameOn(page, "arcade-escape");
  await escapeGame.is("ready");
  await page.keyboard.down("ArrowLeft");
  await escapeGame.is("lost");
  await page.keyboard.up("ArrowLeft");
  await expect(escapeGame.host).toContainText("1 day in a row");

  await putAppleAhead(page);
  await page.goto(`${site.url}snake/#speed=fastest`);
  const snake = gameOn(page, "arcade-snake");
  await snake.call("start");
  await expect(snake.host).toContainText("New best");
  const score = await snake.get("score");
  await page.evaluate(() => {
    localStorage["pocket-arcade:won:maze:classic:2"] = "true";
    localStorage["pocket-arcade:best:blocks:classic:normal:1"] = "{rubbish";
  });

  await page.goto(site.url);
  const classic = (game) => page.locator(`.bests[data-game=${game}] b`).first();
  await expect(ticket).toContainText(/✓ .*1 day in a row/);
  await expect(classic("snake")).toHaveText(`${score} (Fastest)`);
  await expect(classic("maze")).toHaveText("1 / 12");
  await expect(classic("blocks")).toHaveText("–");

  await page.clock.setFixedTime("2027-03-06T00:00:01Z");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(ticket).toContainText(/Try it.*1 day in a row/);
});

test("the front page works with storage blocked", async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await page.goto(site.url);
  await expect(page.locator(".date")).not.toBeEmpty();
});

test("on its side, a phone still shows every button of a result", async ({ page, site }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await page.goto(`${site.url}escape/`);
  await gameOn(page, "arcade-escape").call("start");
  for (const name of ["Watch", "Copy link", "Save file"]) {
    await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
  }
});
