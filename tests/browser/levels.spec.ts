import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { shortestPath } from "../../src/games/maze/solve.ts";
import { generateMaze, writePack } from "../../src/levels/index.ts";
import { fingers, freeze } from "../support/devices.ts";
import { expect, gameOn, test } from "../support/fixtures.ts";
import { brickLevel, expectedOfSamples, MAZE, MICROMOUSE, SAMPLES } from "../support/levels.ts";
import { followMaze } from "../support/maze-way.ts";

const serve = (page, body) => page.route("**/levels.txt", (route) => route.fulfill({ body }));
const captionOf = (game) => game.host.locator("[part=caption]");
const ROW = "d".repeat(14);

const SETS = {
  "a set": () => Buffer.from(brickLevel({ author: "Zoé <b>", bricks: [ROW, ROW] }), "latin1"),
  ...(expectedOfSamples && {
    "a sample set": () => readFileSync(`${SAMPLES}/lbreakout/Classique`),
  }),
};
for (const [name, read] of Object.entries(SETS)) {
  test(`${name} from LBreakout plays in the campaign, with its name and author`, async ({
    page,
    mount,
  }) => {
    const [, author, title] = /Level:\n(.*)\n(.*)/.exec(read().toString());
    await serve(page, read());
    const game = await mount("breakout", 'src="levels.txt" seed="1"');
    await expect(captionOf(game)).toHaveText(`${title} by ${author}`);
    await freeze(page);
    await game.field.focus();
    for (const _ of ["start", "serve"]) await page.keyboard.press("Space");
    await page.clock.runFor(3000);
    expect(await game.get("score")).toBeGreaterThan(0);
  });
}

test("a micromouse maze is won by mouse", async ({ page, mount }) => {
  await serve(page, Buffer.from(`\ufeff${MICROMOUSE}`, "utf16le"));
  const game = await mount("maze", 'src="levels.txt"');
  await followMaze(await game.get("state"), async (x, y) =>
    page.mouse.move(...(await game.at(x, y))),
  );
  await game.is("won");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const text = generateMaze({ seed: 1, columns: 65, rows: 65, difficulty: 0 });
  const MAZES = {
    "a generated": () => writePack({ game: "maze", levels: [{ text }] }, "micromouse"),
    ...(expectedOfSamples && {
      "a sample": () => readFileSync(`${SAMPLES}/micromouse/japan2009hef.txt`),
    }),
  };

  for (const [name, read] of Object.entries(MAZES)) {
    test(`${name} 32 × 32 micromouse maze is won by a finger that moves 52 px a square`, async ({
      page,
      mount,
    }) => {
      await serve(page, read());
      const game = await mount("maze", 'src="levels.txt"');
      const maze = await game.get("state");
      expect([maze.columns, maze.rows]).toEqual([65, 65]);
      const route = shortestPath(maze).map((cell) => [cell % 65, Math.floor(cell / 65)]);
      const hand = await fingers(page);
      await hand.down(await game.at(...route[0].map((place) => (place + 0.5) / 65)));
      await game.is("playing");

      // The finger is lifted only when it runs out of room.
      const middle = await game.at(0.5, 0.5);
      let finger = [Infinity, Infinity];
      for (let step = 2; step < route.length; step += 2) {
        const next = (from) =>
          from.map((at, axis) => at + (route[step][axis] - route[step - 2][axis]) * 52);
        if (next(finger).some((at, axis) => Math.abs(at - middle[axis]) > 170)) {
          await hand.up();
          await hand.down(middle);
          finger = middle;
        }
        finger = next(finger);
        await hand.move(finger);
      }
      await game.is("won");
    });
  }
});

test("a level chooses the mode that it needs, and refuses another", async ({ mount }) => {
  expect(await (await mount("snake", 'level="..>..|#####|"')).get("state")).toMatchObject({
    board: { columns: 5 },
  });
  expect(
    (await (await mount("escape", 'level="60,60,40,40,5,5"')).get("state")).blocks,
  ).toHaveLength(1);
  const maze = await mount("maze", 'level="3033|3143|3303"');
  expect((await maze.get("state")).doors).toHaveLength(1);
  await maze.set({ mode: "classic" });
  await maze.is("error");
  await expect(maze.host).toContainText('This level needs the mode doors, not "classic".');
});

test("a pack goes on level by level, and owns up to one that cannot be won", async ({
  page,
  mount,
}) => {
  const game = await mount("maze", `level="Name: One\n${MAZE}\nName: Shut\n030\nName: Three\n010"`);
  await expect(captionOf(game)).toHaveText("One1 level cannot be won and is left out: 2.");
  await followMaze(await game.get("state"), async (x, y) =>
    page.mouse.move(...(await game.at(x, y))),
  );
  await game.is("won");
  await game.call("start");
  await expect(captionOf(game)).toContainText("Three");

  await game.set({ stage: 2 });
  await expect(game.host).toContainText("Level 2 cannot be won.");
  await game.set({ stage: 3 });
  await game.is("ready");
  await expect(captionOf(game)).toContainText("Three");
  await game.set({ stage: null, level: "030" });
  await expect(captionOf(game)).toHaveText("This level cannot be won.");
  await game.set({ level: MAZE });
  await expect(captionOf(game)).toBeHidden();
});

test("a bad level in a pack is an error that names its place", async ({ page, open }) => {
  await serve(page, `${MAZE}\n3033|311|3303|`);
  await open('<arcade-maze src="levels.txt"></arcade-maze>');
  await gameOn(page, "arcade-maze").is("error");
  const message = "Level 2, line 2, column 9: Row 2 has 3 cells, but needs 4.";
  expect(await page.evaluate(() => events)).toEqual([{ type: "error", message }]);
});

test("a plain digit level does not fetch the reader", async ({ page, mount }) => {
  const bodies = [];
  page.on("response", (response) => response.url().endsWith(".js") && bodies.push(response.body()));
  const game = await mount("maze", `level="${MAZE}"`);
  const hasReader = async () =>
    (await Promise.all(bodies)).some((body) => body.includes("Bricks:"));
  expect(await hasReader()).toBe(false);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeLessThan(17_000);
  await game.set({ level: MICROMOUSE });
  await game.is("ready");
  expect(await hasReader()).toBe(true);
});

test("the levels left out are listed in the locale's way", async ({ mount }) => {
  const level = "Name: A\n010\nName: B\n030\nName: C\n030";
  const game = await mount("maze", `level="${level}"`, { lang: "ar-EG" });
  await expect(captionOf(game)).toContainText("٢ و٣");
});
