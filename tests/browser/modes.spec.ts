import { gzipSync } from "node:zlib";
import { playByBot } from "../../scripts/bot-hands.ts";
import { loadGame, loadMode } from "../../src/games/load.ts";
import { freeze, untilEnd } from "../support/devices.ts";
import { expect, GAME_NAMES, test } from "../support/fixtures.ts";

/** Ends a run by bad play: the paddle in a corner, or straight on into a wall. */
async function lose(page, game, name) {
  const key = /breakout|blocks/.test(name) ? "ArrowLeft" : "ArrowUp";
  await page.keyboard.down(key);
  await untilEnd(page, game, () => page.keyboard.press("Space"));
  await page.keyboard.up(key);
  await game.is("lost");
}

for (const name of GAME_NAMES) {
  const { modes, startsBy } = await loadGame(name);
  for (const mode of Object.keys(modes)) {
    test(`${name} ${mode} plays within 20 kB, keeps its own best and restarts at one key`, async ({
      page,
      mount,
    }) => {
      const scripts = [];
      page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
      await freeze(page);
      const game = await mount(name, `mode="${mode}" seed="3"`);
      await game.call("start");
      await page.clock.runFor(100);
      await game.is("playing");
      const bodies = await Promise.all(scripts.map((each) => each.body()));
      const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      test.info().annotations.push({ type: "bytes", description: `${bytes}` });
      expect.soft(bytes).toBeLessThanOrEqual(20_000);

      await game.set(/breakout|blocks/.test(name) ? { lives: 1 } : { seed: 4 });
      await game.is("ready");
      const isRace = (await loadMode(name, mode)).rules.scoring === "taken";
      await playByBot(page, game.host, [name, mode], ({ score }) => !isRace && score > 0);
      if (isRace) {
        await game.is("won");
        await game.call("start");
      }
      await lose(page, game, name);

      const modesWithBests = () =>
        Object.keys(localStorage).flatMap((key) => /:best:(\w+:\w+)/.exec(key)?.[1] ?? []);
      await expect.poll(() => page.evaluate(modesWithBests)).toEqual([`${name}:${mode}`]);

      await page.keyboard.press(startsBy ? "ArrowDown" : "Space");
      // In a maze the key is also the first step, and one into a wall calls the run off.
      expect(await game.get("status")).toMatch(name === "maze" ? /playing|ready/ : /playing/);
    });
  }
}
