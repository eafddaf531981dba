import { roll, type Seeded } from "../../../core/random.ts";
import type { Rules } from "../../../core/rules.ts";
import { SECOND } from "../../../core/time.ts";
import { tinted } from "../../effects/tint.ts";
import { aim, type Block, FIELD } from "../blocks.ts";
import { BORDER, beginWith, rules as classic, type EscapeState } from "../rules.ts";
import { type Breed, dealBlocks, rollBlock } from "../shuffle/deal.ts";
import { holdPace, moveBlocks } from "../shuffle/moves.ts";

/** Small enough to wait in the border, where the square cannot be. */
const BREED: Breed = { long: [24, 38], short: [20, 28], step: [5, 11] };

const INTERVAL = SECOND * 3;
export const WARNING = SECOND * 1.5;
export const MAX_BLOCKS = 30;

export interface SwarmState extends EscapeState, Seeded {
  /** A block that has been announced, and cannot yet hurt. */
  coming: Block | null;
  /** When the next block sets off. */
  comesAt: number;
}

/** A block in the middle of one of the borders, heading inward. */
function announce(dice: Seeded): Block {
  const block = rollBlock(dice, BREED);
  const [place, side, step] = roll(dice, 2)
    ? (["x", "width", "dx"] as const)
    : (["y", "height", "dy"] as const);
  const margin = Math.floor((BORDER - block[side]) / 2);
  block[place] = block[step] > 0 ? margin : FIELD - margin - block[side];
  return block;
}

export const rules: Rules<SwarmState> = {
  ...classic,

  begin({ seed, speed }) {
    const dice = { seed };
    const state = beginWith(dealBlocks(dice, [BREED, BREED, BREED]), speed === "slow");
    return { ...state, ...dice, coming: null, comesAt: INTERVAL * state.slowness };
  },

  tick(state, report) {
    if (!moveBlocks(state, report)) return;
    // Here it is the crowd that grows, and not the pace.
    holdPace(state, 0);
    const { coming, time, slowness } = state;
    if (coming && time >= state.comesAt) {
      aim(coming);
      state.blocks.push(coming);
      state.coming = null;
      state.comesAt += INTERVAL * slowness;
      report("gain", tinted(coming, "hazard"));
    } else if (
      !coming &&
      state.blocks.length < MAX_BLOCKS &&
      time >= state.comesAt - WARNING * slowness
    ) {
      state.coming = announce(state);
      state.comesAt = time + WARNING * slowness;
      report("bounce", state.coming);
    }
  },
};
