import { EXAMPLE_MAZE, exampleRoute, fingers, freeze } from "../support/devices.ts";
import { expect, GAME_NAMES, test } from "../support/fixtures.ts";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });
test.beforeEach(({ page }) => freeze(page));

const TALL = { after: '<div style="height:5000px"></div>' };
const scrolled = (page) => page.evaluate(() => scrollY);

for (const name of GAME_NAMES) {
  test(`a swipe over ${name} scrolls the page while it waits, and not while it is played`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, "", TALL);
    const hand = await fingers(page);
    await game.call("start");
    await hand.swipe(await game.at(0.3, 0.9), 0, -120);
    expect(await scrolled(page)).toBe(0);
    if (name === "snake") expect((await game.get("state")).heading).toBe(0);

    await game.call("reset");
    await hand.swipe(await game.at(0.3, 0.9), 0, -120);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    await game.is("ready");
  });

  test(`every button of ${name} is at least 44 px, even 240 px wide`, async ({ mount }) => {
    const game = await mount(name, 'style="width:240px"');
    const frame = await game.host.boundingBox();
    const buttons = await game.host.getByRole("button").all();
    expect(buttons.length).toBeGreaterThan(2);
    for (const button of buttons) {
      const { x, width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x >= frame.x && x + width <= frame.x + 240).toBe(true);
    }
  });
}

test("Escape's square follows the first finger only, from its handle, after a long press", async ({
  page,
  mount,
}) => {
  const game = await mount("escape", "", TALL);
  const hand = await fingers(page);
  const [x, y] = await game.at(0.5, 295 / 450);
  const scale = (await game.field.boundingBox()).width / 450;
  await hand.down([x, y]);
  await page.waitForTimeout(1500);
  await game.is("playing");
  await hand.down([x, y], [x - 100, y]);
  await hand.move([x + 30 * scale, y - 20 * scale], [x - 140, y]);
  await page.clock.runFor(50);
  const { square } = await game.get("state");
  expect([square.x, square.y].map((value) => Math.round(value / 5) * 5)).toEqual([235, 185]);
  expect([await scrolled(page), await page.evaluate(() => `${getSelection()}`)]).toEqual([0, ""]);
});

test("a cancelled touch stops Escape's clock, and the next takes the square with no jump", async ({
  page,
  mount,
}) => {
  const game = await mount("escape");
  const hand = await fingers(page);
  await hand.down(await game.at(0.5, 0.5));
  await page.clock.runFor(100);
  await hand.cancel();
  await game.is("paused");
  const { score, square } = await game.get("state");
  await page.clock.runFor(5000);
  await hand.down(await game.at(0.52, 0.52));
  await game.is("playing");
  expect(await game.get("state")).toMatchObject({ score, square });
});

test("a lifted or cancelled finger cannot come down on the maze's goal", async ({
  page,
  mount,
}) => {
  const game = await mount("maze", `level="${EXAMPLE_MAZE}"`);
  const hand = await fingers(page);
  const route = await exampleRoute(game);
  await hand.down(route[0]);
  await hand.move(route[1]);
  await hand.cancel();
  await game.is("paused");
  for (const point of [route[3], route[1], route[3]]) {
    await hand.down(point);
    await hand.up();
  }
  await game.is("playing");
  await hand.down(route[1]);
  await hand.move(route[2]);
  await hand.move(route[3]);
  await page.clock.runFor(50);
  await game.is("won");
});

test("in a fine maze a finger drags the marker from anywhere, enlarged", async ({
  page,
  mount,
}) => {
  const wall = `${"3".repeat(30)}|`;
  const game = await mount(
    "maze",
    `level="${wall.repeat(9)}301111111110${"3".repeat(18)}|${wall.repeat(9)}"`,
  );
  const hand = await fingers(page);
  await hand.down(await game.at(2.5 / 30, 10.5 / 19));
  await hand.up();
  await game.is("playing");
  // Ten cells of 52 px each, in two strokes far from the marker.
  for (const _ of [1, 2]) await hand.swipe(await game.at(0.1, 0.9), 260, 0);
  await page.clock.runFor(50);
  await game.is("won");
});
