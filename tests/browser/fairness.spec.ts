import { EXAMPLE_MAZE, exampleRoute, freeze, startByKey } from "../support/devices.ts";
import { expect, test } from "../support/fixtures.ts";

test.beforeEach(({ page }) => freeze(page));

async function glide(page, ...points) {
  for (const point of points) {
    await page.mouse.move(...point);
    await page.clock.runFor(50);
  }
}

for (const [way, leave] of Object.entries({
  "the window loses focus": (page) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  "focus moves to a field": (page) => page.locator("input").focus(),
})) {
  test(`a held key is let go when ${way}`, async ({ page, mount }) => {
    const game = await mount("blocks", "", { before: "<input>" });
    await startByKey(page, game);
    await page.keyboard.down("ArrowRight");
    await page.clock.runFor(100);
    await leave(page);
    await game.is("paused");
    const { paddle } = await game.get("state");
    expect(paddle.x).toBeGreaterThan(300);
    await game.field.focus();
    await page.keyboard.press("KeyP");
    await page.clock.runFor(1000);
    expect(await game.get("state")).toMatchObject({ status: "playing", paddle });
  });
}

test("dragged out of the window, Escape's square meets the border", async ({ page, mount }) => {
  const game = await mount("escape");
  await glide(page, await game.at(0.5, 0.5));
  await page.mouse.down();
  await glide(page, [5000, 300]);
  await game.is("lost");
  await page.clock.runFor(10_000);
  expect(await game.get("score")).toBeLessThan(100);
});

test("after a pause, Escape goes on only from a grab of the square", async ({ page, mount }) => {
  const game = await mount("escape");
  await glide(page, await game.at(0.5, 0.5));
  await page.mouse.down();
  await page.keyboard.press("KeyP");
  await glide(page, await game.at(0.8, 0.5));
  await page.mouse.up();
  await page.mouse.down();
  await page.mouse.up();
  for (const key of ["Space", "KeyP"]) await page.keyboard.press(key);
  await game.is("paused");
  await glide(page, await game.at(0.52, 0.5));
  await page.mouse.down();
  expect(await game.get("state")).toMatchObject({
    square: { x: 205, y: 205 },
    grip: { x: 29, y: 20 },
  });
  await game.is("playing");
});

// A straight corridor, in which any jump from flag to flag would win if it counted.
const CORRIDOR = 'level="33333|01110|33333|" href="inside.html"';

for (const [trick, play] of Object.entries({
  "a right click": (page) =>
    page.mouse.down({ button: "right" }).then(() => page.mouse.up({ button: "right" })),
  "leaving the element": (page) => glide(page, [900, 700]),
  "a pause": (_, game) => game.call("pause"),
  "losing the window": (page) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  "a pause and a resume": (_, game) => game.call("pause").then(() => game.call("resume")),
  "something that covers it": async (page, game) => {
    await page.evaluate(() => {
      document.body.appendChild(document.createElement("aside")).style = "position:fixed;inset:0";
    });
    await glide(page, await game.at(0.3, 0.52), await game.at(0.85, 0.5));
    await page.evaluate(() => document.querySelector("aside").remove());
  },
})) {
  test(`${trick} does not win a maze`, async ({ page, mount }) => {
    const game = await mount("maze", CORRIDOR);
    await glide(page, await game.at(0.1, 0.5), await game.at(0.3, 0.5));
    await game.is("playing");
    await play(page, game);
    await glide(page, await game.at(0.9, 0.5), await game.at(0.92, 0.5));
    expect(await page.evaluate(() => events.filter(({ status }) => status === "won"))).toEqual([]);
    await expect(page).toHaveURL(/host\.html/);
  });
}

test("scrolling the goal under a still pointer does not win a maze", async ({ page, mount }) => {
  const game = await mount("maze", 'level="303|313|313|303|" style="width:300px"', {
    after: '<div style="height:3000px"></div>',
  });
  const [x, y] = await game.at(0.5, 0.125);
  await glide(page, [x, y]);
  await game.is("playing");
  const [, goal] = await game.at(0.5, 0.875);
  await page.evaluate((by) => scrollBy(0, by), goal - y);
  await page.waitForTimeout(300);
  await glide(page, [x + 1, y], [x + 2, y]);
  expect(await page.evaluate(() => events.filter(({ status }) => status === "won"))).toEqual([]);
});

test("a jump across a wall is a failure, and passing by is none", async ({ page, mount }) => {
  const game = await mount("maze", `level="${EXAMPLE_MAZE}"`);
  await glide(page, await game.at(0.1, 0.1), await game.at(0.35, 0.1), await game.at(0.9, 0.1));
  await game.is("ready");
  await glide(page, await game.at(1.1 / 4, 0.1 / 3), await game.at(2.1 / 4, 2.9 / 3));
  await game.is("lost");
  await glide(page, ...(await exampleRoute(game)));
  await game.is("won");
});

test("three failures bring another maze, and show the gate's plain link", async ({
  page,
  mount,
}) => {
  const game = await mount("maze", 'href="inside.html"');
  const link = game.host.getByRole("link", { name: "Skip the maze" });
  await expect(link).toHaveAttribute("href", "inside.html");
  const picture = await game.field.screenshot();
  for (const _ of [1, 2, 3]) {
    await expect(link).not.toHaveCSS("clip-path", "none");
    await glide(
      page,
      await game.at(1.5 / 8, 1.5 / 6),
      await game.at(1.5 / 8, 2.5 / 6),
      await game.at(0.5 / 8, 2.5 / 6),
    );
    await game.is("lost");
  }
  await expect(link).toHaveCSS("clip-path", "none");
  await expect.poll(async () => (await game.field.screenshot()).equals(picture)).toBe(false);
  await glide(page, await game.at(1.5 / 8, 1.5 / 6));
  await game.is("playing");
  await expect(game.host.locator("[part=hud]")).toContainText("Maze2Tries3");
});

for (const href of [
  "javascript:alert(1)",
  " JaVa\tScript:alert(1)",
  "data:text/html,x",
  "file:///etc",
  "http://",
]) {
  test(`a gate refuses ${JSON.stringify(href)}`, async ({ mount }) => {
    const game = await mount("maze");
    await game.set({ href });
    await game.is("error");
    await expect(game.host.getByRole("link")).toHaveCount(0);
  });
}

test("a gate with a broken level still lets people through", async ({ page, open }) => {
  await open('<arcade-maze level="33|33" href="inside.html"></arcade-maze>');
  await expect(page.getByRole("link", { name: "Skip the maze" })).toHaveCSS("clip-path", "none");
});
