import { hash } from "../../../core/random.ts";
import type { Run } from "../../../core/run.ts";
import type { Cabinet, Order } from "../../../shell/cabinet-types.ts";
import type { OrderAddOn } from "../../../shell/later/extra.ts";
import { countStages } from "../../../shell/order.ts";
import { orderOwnPack } from "../levels/own-pack.ts";
import { progressOf, saveStage, saveWin } from "./stages.ts";

/** What progress is kept under: a mode, or an owner's own levels. A gate or a replay has none. */
export function seriesOf({ asked, day, run }: Order, mode: string): string | undefined {
  const own = asked.level ?? asked.src;
  if (asked.href || run || day !== undefined) return undefined;
  return own ? `own-${hash(own)}` : mode;
}

/** Remembers what a finished run came to. */
function keepProgress({ order, mode }: Cabinet, { rules, setup, state }: Run): void {
  const { game, stage } = setup;
  const series = order && seriesOf(order, setup.mode);
  // Before its pack is fetched, a mode seems to have one level.
  if (!series || !mode || (countStages(order, mode) === 1 && !mode.pack)) return;
  const hasWon = state.status === "won";
  if (hasWon) saveWin(game, series, stage);
  const following = hasWon ? stage + 1 : (rules.carry?.(state, setup, setup).stage ?? stage);
  if (following !== stage) saveStage(game, series, following);
}

/** Takes a player on through the levels, and a returning one to where they were, unless the owner has set `stage`. */
export const addOn: OrderAddOn = (cabinet) => {
  const { host, game } = cabinet;

  cabinet.on("change", () => {
    for (const run of cabinet.finished) keepProgress(cabinet, run);
  });

  return async (order) => {
    const { asked } = order;
    // A bare tag is the classic game from its start, until the player opens the options.
    const resumes = cabinet.isCurious || host.matches("[mode],[src]");
    const series = resumes && seriesOf(order, asked.mode?.toLowerCase() ?? "classic");
    // Should the further levels fail to come, the first is still there to play.
    if (!order.pack) await orderOwnPack(order, game).catch(() => {});
    if (series) asked.stage ??= `${progressOf(game.name, series).stage}`;
  };
};
