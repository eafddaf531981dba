import { hash } from "../../../core/random.ts";
import type { AddOn, Cabinet, Order } from "../../../shell/cabinet-types.ts";
import { countStages, fillOrder } from "../../../shell/order.ts";
import { progressOf, saveStage, saveWin } from "./stages.ts";

/** What progress is kept under: a mode, or an owner's own levels. A gate or a replay has none. */
export function seriesOf({ asked }: Order, mode: string): string | undefined {
  const own = asked.level ?? asked.src;
  if (asked.href || asked.replay || asked.dailyDay) return undefined;
  return own ? `own-${hash(own)}` : mode;
}

/** Remembers what the run that has just ended came to. */
export function keepProgress(cabinet: Cabinet): void {
  const { order, play, next } = cabinet;
  if (!order || !play || !next) return;
  const { game, mode, stage } = play.run.setup;
  const series = seriesOf(order, mode);
  // Before its pack is fetched, a mode seems to have one level.
  if (!series || (countStages(cabinet) === 1 && !cabinet.mode?.pack)) return;
  const hasWon = play.run.state.status === "won";
  if (hasWon) saveWin(game, series, stage);
  const following = hasWon ? stage + 1 : next.run.setup.stage;
  if (following !== stage) saveStage(game, series, following);
}

/** A returning player goes on where they were, unless the owner has set `stage`. */
export const addOn: AddOn = (cabinet) => {
  const { game } = cabinet;

  cabinet.on("load", async (order) => {
    const { asked } = order;
    // A bare tag is the classic game from its start, until the player opens the options.
    if (!(asked.mode ?? asked.src ?? cabinet.isCurious)) return;
    const series = seriesOf(order, asked.mode?.toLowerCase() ?? "classic");
    if (!series) return;
    if (!(asked.level ?? asked.src)) {
      const [mode] = await fillOrder(order, game);
      if (mode.pack) order.pack = (await mode.pack()).map((text) => ({ text }));
    }
    if (!asked.stage) asked.playerStage ??= `${progressOf(game.name, series).stage}`;
  });
};
