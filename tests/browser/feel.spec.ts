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

/** Mounts a Snake with a stopped clock, whose animations are counted and held until `release`. */
async function prepare(page, mount, attributes) {
  const game = await mount("snake", attributes);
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

test("a pause leaves no particle frozen on the field", async ({ page, mount }) => {
  const game = await prepare(
    page,
    mount,
    'mode="arcade" level="..>....................|" modifiers="feast" seed="1"',
  );
  while (!(await game.get("score"))) await page.clock.runFor(50);
  await game.is("playing");
  await game.host.locator(".afterglow").waitFor({ state: "attached" });
  // Particles and their flash are the only shapes that are see-through.
  const countFaintShapesFrom = (method) =>
    game.host.evaluate(async (element, name) => {
      const context = element.shadowRoot.querySelector("canvas").getContext("2d");
      window.faint = 0;
      context.fill = (...values) => {
        faint += Number(context.globalAlpha < 1);
        CanvasRenderingContext2D.prototype.fill.apply(context, values);
      };
      await element[name]();
    }, method);
  await countFaintShapesFrom("resume");
  await page.clock.runFor(40);
  expect(await page.evaluate(() => faint)).toBeGreaterThan(0);
  await countFaintShapesFrom("pause");
  await game.is("paused");
  expect(await page.evaluate(() => faint)).toBe(0);
  expect((await leftovers(game)).dots).toBe(0);
});

test("reduced motion has no shake and no particle", async ({ page, mount }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const game = await prepare(page, mount, 'mode="arcade" modifiers="none" seed="1"');
  await page.clock.runFor(3000);
  await game.is("lost");
  expect(await page.evaluate(() => held.length)).toBe(0);
});
