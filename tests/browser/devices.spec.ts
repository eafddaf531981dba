import {
  EXAMPLE_MAZE,
  exampleRoute,
  fingers,
  freeze,
  loseByKeys,
  pointer,
  startByKey,
  untilEnd,
} from "../support/devices.ts";
import { expect, GAME_NAMES, test } from "../support/fixtures.ts";

test.beforeEach(({ page }) => freeze(page));

const ends = (page) => page.evaluate(() => events.filter(({ type }) => type === "end"));

for (const device of ["mouse", "pen", "touch"]) {
  test.describe(`by ${device}`, () => {
    if (device === "touch")
      test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

    async function take(page) {
      const hand = device === "touch" ? await fingers(page) : await pointer(page, device);
      async function tap(point) {
        await hand.down(point);
        await hand.up();
      }
      async function press(game, name) {
        const box = await game.host.getByRole("button", { name, exact: true }).boundingBox();
        await tap([box.x + box.width / 2, box.y + box.height / 2]);
      }
      return { ...hand, tap, press };
    }

    test("Breakout is steered, served and lost, and played again", async ({ page, mount }) => {
      const game = await mount("breakout", 'lives="2"');
      const hand = await take(page);
      await hand.press(game, "Play");
      await game.is("playing");
      await untilEnd(page, game, async () => hand.tap(await game.at(0.7, 0.95)));
      const { paddle, score } = await game.get("state");
      expect(Math.abs(paddle.x + 20 - 426 * 0.7)).toBeLessThan(1.5);
      expect(await ends(page)).toEqual([{ type: "end", status: "lost", score }]);
      // The card grows as the result and its buttons arrive.
      await expect(game.host.getByRole("button", { name: "Watch" })).toBeVisible();
      await expect(game.host.locator("[part=result]")).not.toBeEmpty();
      await hand.press(game, "Play again");
      await game.is("playing");
    });

    test("the block breaker is won", async ({ page, mount }) => {
      const game = await mount("blocks", 'level="0000001|"');
      const hand = await take(page);
      await hand.press(game, "Play");
      await game.is("playing");
      await hand.down(await game.at(0.3, 0.9));
      await page.clock.runFor(1000);
      await hand.up();
      await untilEnd(page, game, async () => {
        // Stand where the ball will come down.
        const [{ x, y, dx, dy }] = (await game.get("state")).balls;
        const unfolded = (((x + dx * ((dy > 0 ? 465 - y : 465 + y) / 5)) % 1370) + 1370) % 1370;
        await hand.tap(await game.at((685 - Math.abs(685 - unfolded) + 7.5) / 700, 0.9));
      });
      expect(await ends(page)).toEqual([{ type: "end", status: "won", score: 1 }]);
    });

    test("Snake turns by button and by swipe, and is lost at the edge", async ({ page, mount }) => {
      const game = await mount("snake");
      const hand = await take(page);
      await hand.press(game, "Up");
      await game.is("playing");
      expect((await game.get("state")).heading).toBe(0);
      await hand.down(await game.at(0.6, 0.8));
      await hand.move(await game.at(0.4, 0.8));
      await hand.up();
      expect((await game.get("state")).heading).toBe(3);
      await untilEnd(page, game);
      await game.is("lost");
    });

    test("Escape's square is dragged, hit, and grabbed again", async ({ page, mount }) => {
      const game = await mount("escape");
      const hand = await take(page);
      await hand.down(await game.at(0.5, 0.5));
      await game.is("playing");
      await hand.move(await game.at(0.8, 0.5));
      await untilEnd(page, game);
      expect(await game.get("state")).toMatchObject({ status: "lost", square: { x: 340, y: 205 } });
      await hand.up();
      await hand.down(await game.at(0.5, 0.5));
      await game.is("playing");
    });

    test("a won gate loads its address", async ({ page, mount }) => {
      await page.route("**/inside.html", (route) => route.fulfill({ body: "inside" }));
      const game = await mount("maze", `level="${EXAMPLE_MAZE}" href="inside.html"`);
      const hand = await take(page);
      const [first, ...rest] = await exampleRoute(game);
      await (device === "mouse" ? hand.move(first) : hand.down(first));
      for (const point of rest) {
        await page.clock.runFor(100);
        await hand.move(point);
      }
      await expect(page).toHaveURL(/inside\.html$/);
    });
  });
}

for (const name of GAME_NAMES) {
  test(`${name} is reached, started, paused, lost, restarted and left by keyboard alone`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, "", { after: "<button>After</button>" });
    await page.keyboard.press("Tab");
    await expect(game.field).toBeFocused();
    await startByKey(page, game);
    await page.keyboard.press("KeyP");
    await game.is("paused");
    await page.keyboard.press(name === "escape" ? "ArrowUp" : "KeyP");
    await game.is("playing");
    await loseByKeys(page, game);
    expect(await ends(page)).toHaveLength(1);
    await startByKey(page, game);
    const after = page.getByRole("button", { name: "After" });
    for (
      let presses = 0;
      presses < 12 && !(await after.evaluate((each) => each.matches(":focus")));
      presses++
    ) {
      await page.keyboard.press("Tab");
    }
    await expect(after).toBeFocused();
    await game.is("paused");
  });

  test(`${name} is played by gamepad, only while it has focus`, async ({ page, mount }) => {
    await page.addInitScript(() => {
      window.pad = {
        index: 0,
        axes: [0, 0],
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      };
      navigator.getGamepads = () => [null, pad];
    });
    const game = await mount(name);
    async function push(button, axes = [0, 0]) {
      for (const isDown of [true, false]) {
        await page.evaluate(
          ([button, axes, isDown]) => {
            if (button !== null) pad.buttons[button].pressed = isDown;
            pad.axes = isDown ? axes : [0, 0];
          },
          [button, axes, isDown],
        );
        await page.clock.runFor(50);
      }
    }
    await push(13);
    await game.is("ready");
    await game.field.focus();
    const before = await game.get("state");
    await push(null, name === "maze" || name === "snake" ? [0.1, 0.9] : [-0.9, 0.1]);
    await game.is("playing");
    const steered = { snake: "heading", escape: "square", maze: "marker" }[name] ?? "paddle";
    expect((await game.get("state"))[steered]).not.toEqual(before[steered]);
    await push(9);
    await game.is("paused");
    await push(14);
    await untilEnd(page, game, async () => {
      if (name === "breakout" || name === "blocks") await push(0, [-1, 0]);
    });
    await game.is("lost");
  });
}

test("the maze is won by keyboard, and the next one follows", async ({ page, mount }) => {
  const game = await mount("maze");
  await game.field.focus();
  for (const way of "Down Right Down Right Right Right Down Right Down".split(" ")) {
    await page.clock.runFor(100);
    await page.keyboard.press(`Arrow${way}`);
  }
  await game.is("won");
  await expect(game.host.locator("[part=result]")).toContainText("0.80s");
  const { cells } = await game.get("state");
  await game.host.getByRole("button", { name: "Next level" }).click();
  await game.is("ready");
  expect((await game.get("state")).flags).not.toEqual([[9], [46]]);
  expect(cells).toHaveLength(48);
});

test("the keys at the WASD places steer, whatever the layout prints on them", async ({
  page,
  mount,
}) => {
  const game = await mount("snake");
  for (const letters of ["zqsd", "ZQSD", ",aoe", "цфыв", "ЦФЫВ"]) {
    await game.call("reset");
    for (const [index, code] of ["KeyW", "KeyA", "KeyS", "KeyD"].entries()) {
      await game.field.dispatchEvent("keydown", { code, key: letters[index] });
      await game.field.dispatchEvent("keyup", { code, key: letters[index] });
      expect((await game.get("state")).heading).toBe([0, 3, 2, 1][index]);
      await page.clock.runFor(310);
    }
  }
});
