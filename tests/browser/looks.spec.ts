import { generateMaze } from "../../src/levels/index.ts";
import { freeze } from "../support/devices.ts";
import { expect, GAME_NAMES, test } from "../support/fixtures.ts";

test.beforeEach(({ page }) => freeze(page));

const bitmapWidth = (game) => game.host.locator("canvas").evaluate(({ width }) => width);

/** The colour on the canvas at a logical point. */
const colorAt = (game, [x, y, width]) =>
  game.host.locator("canvas").evaluate(
    (canvas, [x, y, width]) => {
      const scale = canvas.width / width;
      const [red, green, blue] = canvas
        .getContext("2d")
        .getImageData(x * scale, y * scale, 1, 1).data;
      return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
    },
    [x, y, width],
  );

/** A bare spot on each field, and the field's logical width. */
const BARE = {
  breakout: [60, 200, 426],
  blocks: [50, 300, 700],
  snake: [2, 2, 330],
  escape: [175, 175, 450],
  maze: [200, 200, 640],
};

for (const name of GAME_NAMES) {
  test(`${name} has a pixel for each device pixel, and keeps its state when the ratio changes`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, 'style="width:400px"');
    await game.call("start");
    await page.clock.runFor(100);
    await game.call("pause");
    const state = await game.get("state");
    const session = await page.context().newCDPSession(page);
    for (const ratio of [1.5, 2, 3, 1]) {
      await session.send("Emulation.setDeviceMetricsOverride", {
        // Emulation tells media queries of a new ratio only along with a new size.
        width: 1000 + ratio * 2,
        height: 800,
        deviceScaleFactor: ratio,
        mobile: false,
      });
      await expect.poll(() => bitmapWidth(game)).toBe(400 * ratio);
    }
    await game.host.evaluate(({ style }) => style.setProperty("zoom", 0.5));
    await game.host.evaluate(({ style }) => style.setProperty("width", "480px"));
    await expect.poll(() => bitmapWidth(game)).toBeGreaterThanOrEqual(240);
    expect(await game.get("state")).toEqual(state);
  });

  test(`${name} follows the page's colours, an owner's and a theme's`, async ({ page, mount }) => {
    const game = await mount(name, 'seed="1"');
    const shows = (color) => expect.poll(() => colorAt(game, BARE[name])).toBe(color);
    await shows("#ffffff");
    await page.addStyleTag({ content: "body { background: #000; color: oklch(95% 0 0) }" });
    await shows("#111122");
    await game.set({ theme: "light" });
    await shows("#ffffff");
    await game.set({ theme: "classic" });
    await shows(name === "breakout" || name === "blocks" ? "#000000" : "#ffffff");
    await page.addStyleTag({ content: "main { --arcade-field: rgb(1 2 3) }" });
    await shows("#010203");
    await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
    await shows("#000000");
  });

  test(`${name} goes full screen by one button`, async ({ page, mount }) => {
    const game = await mount(name, 'style="width:300px"');
    const button = game.host.getByRole("button", { name: "Full screen" });
    await button.click();
    await expect.poll(() => bitmapWidth(game)).toBeGreaterThan(400);
    await button.click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
    await expect.poll(() => bitmapWidth(game)).toBe(300);
  });
}

const MENDED = [
  ...GAME_NAMES.map((name) => [name, "classic"]),
  ["breakout", "campaign"],
  ["blocks", "swarm"],
  ["snake", "duel"],
];

for (const [name, mode] of MENDED) {
  test(`${name} ${mode} leaves no smear: after play, mended patches match a whole new drawing`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, `mode="${mode}" seed="1" style="width:433px"`);
    await game.field.focus();
    await page.keyboard.press(name === "maze" ? "ArrowDown" : "ArrowUp");
    await page.keyboard.press("Space");
    await page.clock.runFor(name === "escape" ? 250 : 1450);
    await game.is("playing");
    const differing = await game.host.evaluate(async (element) => {
      const canvas = element.shadowRoot.querySelector("canvas");
      const pixels = () =>
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      const mended = pixels();
      element.theme = "light";
      await element.resume();
      return pixels().filter((value, index) => Math.abs(value - mended[index]) > 40).length;
    });
    expect(differing).toBe(0);
  });
}

test("a dense maze is drawn in a few strokes, with each wall in its place and colour", async ({
  page,
  mount,
}) => {
  await page.addInitScript(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    window.strokes = 0;
    CanvasRenderingContext2D.prototype.fillRect = function (...box) {
      window.strokes++;
      fillRect.apply(this, box);
    };
  });
  const level = generateMaze({ seed: 3, columns: 121, rows: 81, difficulty: 1 });
  const game = await mount("maze", `level="${level}" style="width:500px"`);
  const { cells, columns } = await game.get("state");
  const misdrawn = (wall) =>
    game.host.locator("canvas").evaluate(
      (canvas, [cells, columns, wall]) => {
        const { width, height } = canvas;
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
        const middle = (place) => Math.floor(((place + 0.5) * width) / columns);
        return cells.filter((kind, cell) => {
          const at = 4 * (middle(Math.floor(cell / columns)) * width + middle(cell % columns));
          return (`${data.slice(at, at + 3)}` === wall) !== (kind === 3);
        }).length;
      },
      [cells, columns, wall],
    );
  expect(await misdrawn("68,51,102")).toBe(0);
  await game.host.evaluate(({ style }) => (style.cssText = "width:730px;--arcade-wall:#010203"));
  await expect.poll(() => misdrawn("1,2,3")).toBe(0);
  expect(await page.evaluate(() => window.strokes)).toBeLessThan(100);
});

test("the classic theme has the original colours", async ({ mount }) => {
  const breakout = await mount("breakout", 'theme="classic"');
  const rows = await Promise.all(
    [0, 1, 2, 3, 4].map((row) => colorAt(breakout, [31, 50 + 20 * row, 426])),
  );
  expect(rows).toEqual(["#ffff00", "#ffcf00", "#ff7f00", "#ff3f00", "#ff0000"]);
  const escaping = await mount("escape", 'theme="classic"');
  const parts = await Promise.all(
    [
      [10, 10],
      [208, 240],
      [100, 100],
    ].map((point) => colorAt(escaping, [...point, 450])),
  );
  expect(parts).toEqual(["#000000", "#990000", "#000099"]);
});

const PLACINGS = [
  "width:240px",
  "zoom:1.3",
  "scale:0.6",
  "rotate:30deg;scale:0.7",
  "scale:-1 1",
  "direction:rtl",
  "writing-mode:vertical-rl",
];

for (const style of PLACINGS) {
  test(`the pointer is exact under ${style}`, async ({ page, mount }) => {
    const game = await mount("escape", `style="margin:40px 100px;width:400px;${style}"`);
    const session = await page.context().newCDPSession(page);
    const { result } = await session.send("Runtime.evaluate", {
      expression: "document.querySelector('arcade-escape').shadowRoot.querySelector('canvas')",
    });
    const { quads } = await session.send("DOM.getContentQuads", { objectId: result.objectId });
    const [[x, y, rightX, rightY, , , bottomX, bottomY]] = quads;
    const at = (across, down) => [
      x + ((rightX - x) * across + (bottomX - x) * down) / 450,
      y + ((rightY - y) * across + (bottomY - y) * down) / 450,
    ];
    await page.mouse.move(...at(215, 230));
    await page.mouse.down();
    await page.mouse.move(...at(330, 200));
    await page.clock.runFor(50);
    expect(await game.get("state")).toMatchObject({
      grip: { x: 10, y: 25 },
      square: { x: 320, y: 175 },
    });
  });
}

test("after the page shifts, the paddle is under the pointer on the very next move", async ({
  page,
  mount,
}) => {
  const game = await mount("breakout");
  await game.call("start");
  await page.mouse.move(300, 300);
  await page.clock.runFor(50);
  await page.addStyleTag({ content: "main { padding: 200px 0 0 120px }" });
  await page.mouse.move(401, 400);
  const box = await game.field.boundingBox();
  const { paddle } = await game.get("state");
  expect(Math.abs(box.x + ((paddle.x + 20) * box.width) / 426 - 401)).toBeLessThanOrEqual(1);
});

test("the paddle stays under the pointer when the game is scaled and turned during play", async ({
  page,
  mount,
}) => {
  const game = await mount("breakout", 'speed="slow"');
  await game.call("start");
  for (const [style, across] of [
    ["", 0.3],
    ["scale:0.5", 0.7],
    ["scale:0.5;translate:60px", 0.4],
    ["scale:0.9;rotate:180deg", 0.25],
    ["scale:0.9", 0.6],
    ["scale:0.9;rotate:y 180deg", 0.35],
  ]) {
    await game.host.evaluate((element, text) => element.setAttribute("style", text), style);
    await page.mouse.move(...(await game.at(style.includes("rotate") ? 1 - across : across, 0.5)));
    await page.clock.runFor(40);
    const { paddle } = await game.get("state");
    expect(Math.abs(paddle.x + paddle.width / 2 - across * 426)).toBeLessThanOrEqual(1.5);
  }
});

test("a lost ball leaves no glow on the field while the next one waits", async ({
  page,
  mount,
}) => {
  const game = await mount("breakout");
  await game.field.focus();
  await page.keyboard.press("Space");
  await page.keyboard.down("ArrowLeft");
  const lives = async () => (await game.get("state")).lives;
  for (let step = 0; step < 100 && (await lives()) === 5; step++) await page.clock.runFor(200);
  expect(await lives()).toBe(4);
  const colours = await game.host.locator("canvas").evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas
      .getContext("2d")
      .getImageData(width * 0.05, height * 0.97, width * 0.9, 1);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colours).toBe(1);
});
