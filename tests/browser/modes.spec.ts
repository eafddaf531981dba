import { gzipSync } from "node:zlib";
import { playByBot } from "../../scripts/bot-hands.ts";
import { loadGame, loadMode } from "../../src/games/load.ts";
import { shortestPath } from "../../src/games/maze/solve.ts";
import { APPLE_AHEAD } from "../support/apple.ts";
import { freeze, untilEnd } from "../support/devices.ts";
import { expect, GAME_NAMES, test } from "../support/fixtures.ts";

/** Ends a run by bad play: the paddle in a corner, or straight on into a wall. Returns the key to play again. */
async function lose(page, game, name) {
  const key = /breakout|blocks/.test(name) ? "ArrowLeft" : "ArrowUp";
  await page.keyboard.down(key);
  await untilEnd(page, game, () => page.keyboard.press("Space"));
  await page.keyboard.up(key);
  return name === "escape" ? "ArrowDown" : "Space";
}

/** The same for a maze, where a failure counts only on the path and the key is the first step. */
async function loseMaze(page, game, mode) {
  await playByBot(page, game.host, ["maze", mode], ({ entered }) => entered);
  await page.mouse.move(...(await game.at(0.01, 0.01)));
  await page.clock.runFor(100);
  const maze = await game.get("state");
  const [flag, step] = shortestPath(maze);
  return `Arrow${{ 1: "Right", [-1]: "Left", [maze.columns]: "Down" }[step - flag] ?? "Up"}`;
}

for (const name of GAME_NAMES) {
  for (const mode of Object.keys((await loadGame(name)).modes)) {
    test(`${name} ${mode} fetches at most 20 kB until it plays`, async ({ page, mount }) => {
      const scripts = [];
      page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response));
      await freeze(page);
      const game = await mount(name, `mode="${mode}"`);
      await game.call("start");
      await game.is("playing");
      const bodies = await Promise.all(scripts.map((each) => each.body()));
      const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      expect(bytes).toBeLessThanOrEqual(20_000);
    });

    test(`${name} ${mode} plays, keeps its own best and restarts at one key`, async ({
      page,
      mount,
    }) => {
      await freeze(page);
      const lives = /breakout|blocks/.test(name) ? 'lives="1"' : "";
      const isUnsteered = name === "snake" && mode === "classic";
      const game = await mount(
        name,
        `mode="${mode}" seed="${isUnsteered ? APPLE_AHEAD : 4}" ${lives}`,
      );
      const isRace = (await loadMode(name, mode)).rules.scoring === "taken";
      if (isUnsteered) {
        await game.field.focus();
        await game.call("start");
        while ((await game.get("score")) === 3) await page.clock.runFor(50);
      } else await playByBot(page, game.host, [name, mode], ({ score }) => !isRace && score > 0);
      if (isRace) {
        await game.is("won");
        await game.call("reset");
      }
      const key = await (name === "maze" ? loseMaze(page, game, mode) : lose(page, game, name));
      await game.is("lost");

      const modesWithBests = () =>
        Object.keys(localStorage).flatMap((key) => /:best:(\w+:\w+)/.exec(key)?.[1] ?? []);
      await expect.poll(() => page.evaluate(modesWithBests)).toEqual([`${name}:${mode}`]);
      await page.keyboard.press(key);
      await game.is("playing");
    });
  }
}
