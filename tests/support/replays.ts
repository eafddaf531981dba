import { playBot } from "../../src/core/bot.ts";
import { SECOND } from "../../src/core/time.ts";
import { loadBot } from "../../src/games/bots.ts";
import { loadMode } from "../../src/games/load.ts";
import { runOf } from "./runs.ts";

/** A run that its mode's bot has played to the end, or for this many seconds. */
export async function botRun(game, setup = {}, seconds = 60) {
  const run = runOf(await loadMode(game, setup.mode), { game, ...setup });
  return playBot(run, await loadBot(game, setup.mode), seconds * SECOND);
}
