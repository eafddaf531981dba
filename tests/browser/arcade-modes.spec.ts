import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, gameOn, test } from "../support/fixtures.ts";

for (const [name, mode] of [
  ["snake", "arcade"],
  ["snake", "duel"],
  ["escape", "shuffle"],
  ["escape", "swarm"],
  ["escape", "collect"],
]) {
  test(`${name} ${mode} plays by keys to an end, within 20 kB`, async ({ page, mount }) => {
    const scripts = [];
    page.on("response", (each) => each.url().endsWith(".js") && scripts.push(each));
    const game = await mount(name, `mode="${mode}" seed="3"`);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await game.field.focus();
    await page.keyboard.down("ArrowUp");
    await game.is("playing");
    const bodies = await Promise.all(scripts.map((each) => each.body()));
    const sizes = bodies.map((body) => gzipSync(body).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(20_000);

    while ((await game.get("status")) === "playing") await page.clock.runFor(1000);
    await game.is("lost");
  });
}

test("the options choose a board and modifiers", async ({ page, mount }) => {
  const game = await mount("snake", 'mode="arcade" modifiers="FOG,walls"');
  const button = (name) => game.host.getByRole("button", { name, exact: true });
  await button("Options").click();
  for (const name of ["Large", "Wrap-around", "Fog"]) {
    const wasChosen = await button(name).getAttribute("aria-pressed");
    await button(name).click();
    await expect(button(name)).not.toHaveAttribute("aria-pressed", wasChosen);
  }
  expect(await game.get("modifiers")).toBe("wrap walls");
  expect((await game.get("state")).board).toMatchObject({ columns: 21, wraps: true });
  expect((await new AxeBuilder({ page }).include("arcade-snake").analyze()).violations).toEqual([]);
});

test("a bad modifier is named, and mending it starts the game", async ({ page, open }) => {
  await open('<arcade-snake mode="arcade" modifiers="wrap frog"></arcade-snake>');
  const game = gameOn(page, "arcade-snake");
  await game.is("error");
  await expect(game.host).toContainText('Unknown modifier "frog"');
  await game.set({ modifiers: "wrap fog" });
  await game.is("ready");
});

test("in a duel, the arrows steer one snake and WASD the other", async ({ page, mount }) => {
  const game = await mount("snake", 'mode="duel"');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await game.field.focus();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("KeyS");
  await page.clock.runFor(2100);
  const { snakes, hasBot } = await game.get("state");
  expect([hasBot, ...snakes.map(({ body }) => body[0].way)]).toEqual([false, 0, 2]);
});
