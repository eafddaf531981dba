import { expect, test } from "../support/fixtures.ts";

/** One apple clears this level, and it lies right in front of the snake. */
const CORRIDOR = 'mode="arcade" level="########|..>.####|########|"';

const leftovers = (game) =>
  game.host.evaluate(({ shadowRoot }) => ({
    dots: shadowRoot.querySelectorAll(".afterglow > *").length,
    shakes: held.filter(
      ({ effect, playState }) => effect.target.localName === "canvas" && playState !== "finished",
    ).length,
  }));

/** Starts a game with a stopped clock, whose animations are counted and held until `release`. */
async function prepare(page, mount, attributes, name = "snake") {
  const game = await mount(name, attributes);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.held = [];
    Element.prototype.animate = function (...values) {
      const animation = animate.apply(this, values);
      animation.pause();
      held.push(animation);
      return animation;
    };
  });
  await game.field.focus();
  await page.keyboard.press("ArrowRight");
  return game;
}

const release = (page) =>
  page.evaluate(() => {
    for (const animation of held) animation.play();
  });

test("a crash shakes and bursts, asks for no frame, and leaves nothing", async ({
  page,
  mount,
}) => {
  const game = await prepare(page, mount, 'mode="arcade" modifiers="none" seed="1"');
  const before = await game.field.boundingBox();
  await page.clock.runFor(3000);
  await game.is("lost");
  await expect.poll(async () => (await leftovers(game)).dots).toBeGreaterThan(10);
  expect((await leftovers(game)).shakes).toBe(1);
  expect(await game.field.boundingBox()).toEqual(before);

  await page.evaluate(() => {
    window.asked = 0;
    window.requestAnimationFrame = () => ++asked;
  });
  await release(page);
  await page.clock.runFor(1000);
  await expect.poll(() => leftovers(game)).toEqual({ dots: 0, shakes: 0 });
  expect(await page.evaluate(() => asked)).toBe(0);
});

test("a win throws confetti, which a new round sweeps away", async ({ page, mount }) => {
  const game = await prepare(page, mount, CORRIDOR);
  await page.clock.runFor(500);
  await game.is("won");
  await expect.poll(async () => (await leftovers(game)).dots).toBe(40);
  await game.call("reset");
  await game.is("ready");
  expect((await leftovers(game)).dots).toBe(0);
});

/** Particles and trails are the only shapes that are see-through. Counts those that `action` draws. */
async function faintShapesIn(page, game, action) {
  await game.field.locator("canvas").evaluate((canvas) => {
    const context = canvas.getContext("2d");
    window.faint = 0;
    context.fill = (...values) => {
      faint += Number(context.globalAlpha < 1);
      CanvasRenderingContext2D.prototype.fill.apply(context, values);
    };
  });
  await action();
  return page.evaluate(() => faint);
}

async function expectFaintShapesOnlyInPlay(page, game) {
  expect(await faintShapesIn(page, game, () => page.clock.runFor(40))).toBeGreaterThan(0);
  expect(await faintShapesIn(page, game, () => page.keyboard.press("KeyP"))).toBe(0);
  await game.is("paused");
}

test("a pause leaves no particle frozen on the field", async ({ page, mount }) => {
  const level = 'level="..>....................|"';
  const game = await prepare(page, mount, `mode="arcade" ${level} modifiers="feast" seed="1"`);
  while (!(await game.get("score"))) await page.clock.runFor(50);
  await game.host.locator(".afterglow").waitFor({ state: "attached" });
  await expectFaintShapesOnlyInPlay(page, game);
  expect((await leftovers(game)).dots).toBe(0);
});

test("trails go with a pause, and with reduced motion", async ({ page, mount }) => {
  const game = await prepare(page, mount, 'mode="shuffle" seed="1"', "escape");
  await expectFaintShapesOnlyInPlay(page, game);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.keyboard.press("ArrowLeft");
  expect(await faintShapesIn(page, game, () => page.clock.runFor(40))).toBe(0);
  await game.is("playing");
});

test("reduced motion has no shake and no particle", async ({ page, mount }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const game = await prepare(page, mount, 'mode="arcade" modifiers="none" seed="1"');
  await page.clock.runFor(3000);
  await game.is("lost");
  expect(await page.evaluate(() => held.length)).toBe(0);
});
