import { freeze, loseByKeys, startByKey } from "../support/devices.ts";
import { expect, GAME_NAMES, gameOn, test } from "../support/fixtures.ts";
import { keepLedger } from "../support/ledger.ts";

const heard = (page) => page.evaluate(() => events);

for (const name of GAME_NAMES) {
  const tag = `arcade-${name}`;

  test(`${name}: methods move the status, and events tell of it`, async ({ page, mount }) => {
    await freeze(page);
    const game = await mount(name);
    for (const [method, status] of [
      ["pause", "ready"],
      ["start", "playing"],
      ["pause", "paused"],
      ["resume", "playing"],
      ["reset", "ready"],
    ]) {
      await game.call(method);
      await game.is(status);
    }
    await startByKey(page, game);
    await loseByKeys(page, game);
    const score = await game.get("score");
    const types = (await heard(page)).filter(({ type }) => type !== "score");
    expect(types).toEqual([
      { type: "start" },
      { type: "start" },
      { type: "end", status: "lost", score },
    ]);
    expect(
      await game.host.evaluate(
        (element) => Object.assign(element.state, { score: -1 }) && element.score,
      ),
    ).toBe(score);
  });

  test(`${name}: a bad value is an error that names its cause, until it is mended`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name);
    for (const [attribute, value, cause] of [
      ["mode", "<b>wild</b>", '"<b>wild</b>"'],
      ["mode", "dayly", /Use classic, .*daily\./],
      ["speed", "warp", '"warp"'],
      ["level", "01?|", /level|line|row/i],
      ["stage", "900", /"900"\. (Only 1 is|Use a whole number from 1 to (?!1\.))/],
      ["src", "missing.txt", "missing.txt"],
      ["texts", "{", "texts"],
    ]) {
      await game.set({ [attribute]: value });
      await game.is("error");
      const { type, message } = (await heard(page)).at(-1);
      expect([type, message]).toEqual([
        "error",
        cause instanceof RegExp ? expect.stringMatching(cause) : expect.stringContaining(cause),
      ]);
      await expect(game.host.getByText(message).first()).toBeVisible();
      await game.set({ [attribute]: null });
      await game.is("ready");
    }
    expect(await heard(page)).toHaveLength(7);
  });

  test(`${name} takes properties and start() before its script, and the script twice`, async ({
    page,
    open,
  }) => {
    await freeze(page);
    await open(`<${tag}></${tag}>`, { head: "" });
    const game = gameOn(page, tag);
    await game.set({ speed: " SLOW ", seed: 7, sound: false });
    const statusAtFirst = await game.host.evaluate(async (element) => {
      await import("/auto.js");
      const { status } = element;
      element.start();
      await import("/auto.js?again");
      return status;
    });
    await page.addScriptTag({ url: "/pocket-arcade.js" });
    expect(statusAtFirst).toBe("loading");
    await game.is("playing");
    await expect(game.host).toHaveAttribute("seed", "7");
    expect(await game.get("sound")).toBe(false);
  });

  test(`${name} survives being hidden, moved, cloned and adopted`, async ({ page, open }) => {
    await freeze(page);
    await open(
      '<div id="a" hidden></div><div id="b"></div><iframe width="500" height="700"></iframe>',
    );
    const game = await page.evaluateHandle(
      (tag) => a.attachShadow({ mode: "open" }).appendChild(document.createElement(tag)),
      tag,
    );
    const is = (status) =>
      expect.poll(() => game.evaluate((element) => element.status)).toBe(status);
    await page.evaluate(() => a.removeAttribute("hidden"));
    await is("ready");
    await game.evaluate((element) => element.start());
    await page.clock.runFor(100);
    await game.evaluate((element) => b.append(element));
    await is("paused");
    const state = await game.evaluate((element) => element.state);
    expect(state.time).toBeGreaterThan(0);

    await game.evaluate((element) => {
      b.append(element.cloneNode(true));
      frames[0].document.body.append(element);
    });
    await gameOn(page, tag).is("ready");
    const adopted = gameOn(page.frameLocator("iframe"), tag);
    await expect.poll(async () => (await adopted.field.boundingBox()).height).toBeGreaterThan(300);
    expect(await adopted.get("state")).toEqual(state);
    await adopted.call("resume");
    await is("playing");
  });

  test(`${name} leaves nothing behind after 100 mounts`, async ({ page, open }) => {
    await page.addInitScript(keepLedger);
    await open("");
    await page.evaluate(async (tag) => {
      for (let round = 0; round < 100; round++) {
        const game = document.body.appendChild(document.createElement(tag));
        if (round % 2) game.lang = "de";
        await game.start();
        if (game.status !== "playing") throw new Error(game.status);
        game.remove();
        window.last = new WeakRef(game);
        window.first ??= last;
      }
    }, tag);
    const count = (await heard(page)).length;
    await page.waitForTimeout(500);
    expect(await page.evaluate(() => ledger())).toMatchObject({
      timers: 0,
      frames: 0,
      observers: 0,
      listeners: 0,
    });
    expect(await heard(page)).toHaveLength(count);
    await page.requestGC();
    expect(await page.evaluate(() => first.deref() === undefined)).toBe(true);
  });

  test(`${name} may be reset or removed from its own events`, async ({ page, mount }) => {
    await freeze(page);
    const game = await mount(name);
    await game.host.evaluate((element) =>
      element.addEventListener("arcade-start", () => element.reset(), { once: true }),
    );
    await game.call("start");
    await game.is("ready");
    await game.host.evaluate((element) =>
      element.addEventListener("arcade-start", () => element.remove()),
    );
    await game.call("start");
    await page.clock.runFor(5000);
    expect((await heard(page)).map(({ type }) => type)).toEqual(["start", "start"]);
  });
}

test("a game that cannot be fetched is an error", async ({ page, open }) => {
  await page.route("**/snake.js", (route) => route.abort());
  await open("<arcade-snake></arcade-snake>");
  await gameOn(page, "arcade-snake").is("error");
  expect(await heard(page)).toMatchObject([{ type: "error" }]);
});

test("a round is not lost because an add-on cannot be fetched", async ({ page, mount }) => {
  await freeze(page);
  const game = await mount("snake");
  await page.route("**/*.js", (route) => route.abort());
  await startByKey(page, game);
  await loseByKeys(page, game);
  await page.waitForTimeout(300);
  await game.is("lost");
  await startByKey(page, game);
});

test("a score is reported as it changes", async ({ page, mount }) => {
  await freeze(page);
  const game = await mount("breakout");
  await game.call("start");
  await page.clock.runFor(600);
  expect(await heard(page)).toEqual([{ type: "start" }, { type: "score", score: 1 }]);
});

test("Breakout's speed changes within a run; other games start afresh", async ({ page, mount }) => {
  await freeze(page);
  const game = await mount("breakout", "", { after: "<arcade-snake></arcade-snake>" });
  await game.call("start");
  await page.clock.runFor(600);
  await game.host.getByRole("button", { name: "Options" }).click();
  await game.host.getByRole("button", { name: "Slow" }).click();
  await expect(game.host).toHaveAttribute("speed", "slow");
  expect(await game.get("state")).toMatchObject({ score: 1, tickLength: 30, slowest: "slow" });

  const snake = gameOn(page, "arcade-snake");
  await snake.call("start");
  await snake.set({ speed: "fastest" });
  await snake.is("ready");
  expect((await snake.get("state")).stepLength).toBe(45);
});

test("an owner sets the balls, the messages and any text", async ({ page, open }) => {
  await freeze(page);
  await open(
    `<arcade-breakout lives="1" texts='{"play":"<Go>","balls":"Shots"}'><span slot="lost">Page not found</span></arcade-breakout>`,
  );
  const game = gameOn(page, "arcade-breakout");
  await expect(game.host.locator("[part=hud]")).toContainText("Shots1");
  await game.host.getByRole("button", { name: "<Go>" }).click();
  await loseByKeys(page, game);
  await expect(game.host.getByText("Page not found", { exact: true })).toBeVisible();
  await expect(game.host.getByRole("status")).toContainText("Page not found");
});
