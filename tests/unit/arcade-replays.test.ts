import { expect, test } from "vitest";
import { playBot } from "../../src/core/bot.ts";
import { SECOND } from "../../src/core/time.ts";
import { loadBot } from "../../src/games/bots.ts";
import { loadMode } from "../../src/games/load.ts";
import { writeReplay } from "../../src/replay/codec.ts";
import { verify } from "../../src/replay/verify.ts";
import { started } from "../support/runs.ts";

test.each([
  ["snake", "arcade", { board: "large", stage: 5, modifiers: "walls portals moving poison" }],
  ["snake", "duel", {}],
  ["escape", "shuffle", {}],
  ["escape", "swarm", {}],
  ["escape", "collect", {}],
])("a replay of %s %s comes to the same result", async (game, mode, setup) => {
  const run = started(await loadMode(game, mode), { game, mode, ...setup });
  playBot(run, await loadBot(game, mode), 8 * SECOND);
  // In the duel, a second player takes over from the bot.
  expect(run.feed("turn", 0, 1)).toBe(mode === "duel");
  run.advance(120 * SECOND);
  const { status, score } = run.state;
  expect(score).toBeGreaterThan(0);
  expect(await verify(writeReplay(run))).toMatchObject({ status, score });
});
