// What a page can show of this browser's player. None of these readers writes, or throws at rubbish.
import { Run } from "../../../core/run.ts";
import type { Setup } from "../../../core/setup.ts";
import { loadMode } from "../../../games/load.ts";
import { bestKey, loadBest, type Result } from "../../../shell/later/bests.ts";

export { progressOf } from "./stages.ts";
export { dailyResultOf, streakOf } from "./streaks.ts";

/** The best result in a mode as it comes, or with the `changes` to its set-up. */
export async function bestOf(
  game: string,
  mode = "classic",
  changes: Partial<Setup> = {},
): Promise<Result | undefined> {
  const { rules } = await loadMode(game, mode);
  const run = new Run(rules, { game, mode, speed: "normal", seed: 0, stage: 1, ...changes });
  return loadBest(bestKey(run, "seed" in changes));
}
