import type { Report } from "../../../core/rules.ts";
import { SECOND } from "../../../core/time.ts";
import { patienceFor } from "../../bricks/arcade.ts";
import { collect } from "./bonuses.ts";
import { isBreakable } from "./characters.ts";
import { shatter } from "./damage.ts";
import { bricksInReach } from "./reach.ts";
import type { CampaignState } from "./state.ts";

const FEW_BRICKS = 5;
const FIRST_HELP = 3 * SECOND;
/** A way in that has not been found for this long is as good as none. */
const STUCK = 9 * SECOND;

/** Sees to it that every level ends, and that its end is never a chore. */
export function help(state: CampaignState, report: Report): void {
  const { bricks, standing, effects } = state;
  const waited = state.clock - state.brokeAt;
  if (waited < FIRST_HELP) return;

  const [nearest] = bricksInReach(bricks, /[E#@]/);
  const target = nearest ?? bricksInReach(bricks, /E/)[0];
  if (target === undefined) {
    // What is left is sealed in steel, and no play could ever break it.
    for (const [cell, brick] of bricks.cells.entries())
      if (isBreakable(brick)) shatter(state, cell, report);
  } else if (waited >= patienceFor(standing)) {
    state.bolt = target;
    shatter(state, target, report);
  } else {
    const isWalledOut = nearest === undefined || waited >= STUCK;
    const gift = isWalledOut ? "m" : standing <= FEW_BRICKS && "p";
    if (!gift || effects[gift]) return;
    collect(state, gift);
    report("gain", state.paddle);
  }
}
