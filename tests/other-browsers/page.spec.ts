import { GAME_NAMES } from "../../src/games/list.ts";
import { generateMaze } from "../../src/levels/index.ts";
import { followMaze } from "../support/maze-way.ts";
import { expect, test } from "./fixtures.ts";

const LIGHT = [255, 255, 255];
const DARK = [17, 17, 34];

test("the colours follow the page, the theme and the owner", async ({ mount, driver }) => {
  const game = await mount("blocks");
  const fieldIs = (color) => expect.poll(() => game.pixel(0.02, 0.5)).toEqual(color);
  const restyle = (css) =>
    driver.run((css) => document.documentElement.setAttribute("style", css), css);
  const setTheme = (theme) => driver.run((theme) => game.setAttribute("theme", theme), theme);

  await fieldIs(LIGHT);
  await restyle("color: #eee; background: #111");
  await fieldIs(DARK);
  await restyle("");
  await fieldIs(LIGHT);
  await restyle("--arcade-field: rgb(1 2 3)");
  await fieldIs([1, 2, 3]);
  await restyle("color-scheme: dark");
  await fieldIs(DARK);
  await setTheme("light");
  await fieldIs(LIGHT);
  await setTheme("classic");
  await fieldIs([0, 0, 0]);
  await setTheme("dark");
  await fieldIs(DARK);
});

test("a dense maze has each wall in its place", async ({ mount }) => {
  const level = generateMaze({ seed: 3, columns: 91, rows: 91, difficulty: 1 });
  const game = await mount("maze", `level="${level}"`);
  const row = level.split("|")[45];
  for (let column = 60; column < 80; column++) {
    const color = await game.pixel((column + 0.5) / 91, 0.5);
    expect(color).toEqual(row[column] === "3" ? [68, 51, 102] : LIGHT);
  }
});

test("the texts follow the page's language", async ({ mount, driver }) => {
  await mount("snake");
  await driver.run(() => document.documentElement.setAttribute("lang", "de"));
  await expect
    .poll(() => driver.run(() => game.shadowRoot.querySelector("[part=frame]").lang))
    .toBe("de");
});

for (const name of GAME_NAMES) {
  test(`${name} fits any box and keeps its shape`, async ({ mount, driver }) => {
    const game = await mount(name);
    const usual = await game.box("field");
    for (const css of ["width: 240px", "width: 900px; height: 420px", "width: 360px"]) {
      await driver.run((css) => game.setAttribute("style", css), css);
      const host = await driver.run(() => game.getBoundingClientRect().toJSON());
      const field = await game.box("field");
      expect(field.width / field.height, css).toBeCloseTo(usual.width / usual.height, 1);
      expect(field.width, css).toBeGreaterThanOrEqual(239);
      for (const part of ["field", "card", "bar"]) {
        const { left, top, right, bottom } = await game.box(part);
        const overhang = Math.max(
          host.left - left,
          host.top - top,
          right - host.right,
          bottom - host.bottom,
        );
        expect(overhang, `${part} at ${css}`).toBeLessThan(1);
      }
    }
  });
}

for (const pixelRatio of [1, 2]) {
  const testAtRatio = test.extend({ pixelRatio: [pixelRatio, { scope: "worker" }] });
  testAtRatio(`the canvas is sharp at pixel ratio ${pixelRatio}`, async ({ mount, driver }) => {
    await mount("breakout", "", "#game { width: 400px }");
    const width = () => driver.run(() => game.shadowRoot.querySelector("canvas").width);
    await expect.poll(width).toBe(400 * pixelRatio);
    await driver.run(() => game.setAttribute("style", "width: 450px"));
    await expect.poll(width).toBe(450 * pixelRatio);
  });
}

for (const [css, place] of [
  ["direction: rtl", (across, down) => [across, down]],
  ["zoom: 1.25", (across, down) => [across, down]],
  ["scale: 0.5", (across, down) => [across, down]],
  ["scale: -1 1", (across, down) => [1 - across, down]],
  ["rotate: 90deg", (across, down) => [1 - down, across]],
]) {
  test(`the pointer is exact under ${css}`, async ({ mount }) => {
    const game = await mount("maze", "", `main { width: 480px; margin: 60px; ${css} }`);
    const maze = await game.get("state");
    await followMaze(maze, (...share) => game.pointAt(...place(...share)));
    await game.is("won");
  });
}
