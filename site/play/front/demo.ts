// The run that each cabinet shows. Its poster is one moment of it, and its preview goes on from there.
import { playBot } from "../../../src/core/bot.ts";
import { Run } from "../../../src/core/run.ts";
import type { Setup } from "../../../src/core/setup.ts";
import { SECOND } from "../../../src/core/time.ts";
import { loadBot } from "../../../src/games/bots.ts";
import type { GameName } from "../../../src/games/list.ts";
import { levelsOf, loadMode } from "../../../src/games/load.ts";
import { PALETTE } from "../../../src/shell/theme.ts";

const SCENES: Record<GameName, Partial<Setup> & { seconds: number }> = {
  breakout: { seconds: 5.3 },
  blocks: { seconds: 2.6 },
  snake: { seconds: 52, speed: "fastest" },
  escape: { seconds: 1.5 },
  maze: { seconds: 1.5, stage: 8 },
};

/** A cabinet's screen is dark on any page. */
export const SCREEN_COLORS: Record<string, string> = Object.fromEntries(
  Object.entries(PALETTE).map(([role, pair]) => [role, pair.replace(/.*,/, "")]),
);

/** The demo at its poster's moment, or after `seconds`. */
export async function beginDemo(game: GameName, seconds = SCENES[game].seconds) {
  const { speed = "normal", stage = 1 } = SCENES[game];
  const [mode, bot] = await Promise.all([loadMode(game), loadBot(game)]);
  const level = stage > 1 ? (await levelsOf(mode))[stage - 1] : undefined;
  const run = new Run(mode.rules, { game, mode: "classic", speed, seed: 7, stage, level });
  return { view: mode.view, bot, run: playBot(run, bot, seconds * SECOND) };
}

export type Demo = Awaited<ReturnType<typeof beginDemo>>;
