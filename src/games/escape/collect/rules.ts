import { around, type Box, centreOf, type Point, sweep } from "../../../core/geometry.ts";
import type { Seeded } from "../../../core/random.ts";
import type { Report, Rules } from "../../../core/rules.ts";
import { SECOND } from "../../../core/time.ts";
import { tinted } from "../../effects/tint.ts";
import { FIELD } from "../blocks.ts";
import { BORDER, beginWith, rules as classic, type EscapeState, START } from "../rules.ts";
import { type Breed, dealBlocks, type Range, rollIn } from "../shuffle/deal.ts";
import { holdPace, moveBlocks } from "../shuffle/moves.ts";

const BREEDS: Breed[] = [
  { long: [46, 56], short: [42, 50], step: [5, 9] },
  { long: [76, 92], short: [18, 22], step: [5, 9] },
  { long: [48, 58], short: [26, 32], step: [6, 10] },
  { long: [28, 34], short: [26, 30], step: [7, 11] },
];

const PRIZE_RADIUS = 13;
/** Where a prize's middle can be: the square can stand right on it, well clear of the border. */
const PLACES: Range = [BORDER + 40, FIELD - BORDER - 40];
const LEAST_TRIP = 110;

const COINS_PER_PACE = 8;
const TOP_PACE = 5;
const COINS_PER_STAR = 5;
export const STAR_POINTS = 3;
export const STAR_LIFE = SECOND * 3;

export interface Prize extends Box {
  born: number;
}

export interface CollectState extends EscapeState, Seeded {
  coin: Prize;
  /** Worth more, and soon gone. */
  star: Prize | null;
  coins: number;
  points: number;
  collectedAt: number | null;
}

/** A prize that is a trip away from each of `others`. It depends on the seed alone, not on the player. */
function dropPrize(dice: Seeded, born: number, ...others: Box[]): Prize {
  for (;;) {
    const place = { x: rollIn(dice, PLACES), y: rollIn(dice, PLACES) };
    const isFar = ({ x, y }: Point) =>
      Math.max(Math.abs(x - place.x), Math.abs(y - place.y)) >= LEAST_TRIP;
    if (others.map(centreOf).every(isFar)) return { ...around(place, PRIZE_RADIUS), born };
  }
}

/** Picks up whatever the square has passed over on its way from (x, y), however fast it went. */
function collect(state: CollectState, x: number, y: number, report: Report): void {
  const { square, coin, star, time } = state;
  const passes = (prize: Box) => sweep(square, x - square.x, y - square.y, prize) < 1;
  if (star && passes(star)) {
    state.star = null;
    state.points += STAR_POINTS;
    state.collectedAt = time;
    report("gain", tinted(star, "brick-5"));
  }
  if (passes(coin)) {
    state.coin = dropPrize(state, time, coin);
    if (++state.coins % COINS_PER_STAR === 0) state.star = dropPrize(state, time, coin, state.coin);
    state.points++;
    state.collectedAt = time;
    report("gain", coin);
  }
  // The classic rules count time in `score`.
  state.score = state.points;
}

export const rules: Rules<CollectState> = {
  speeds: classic.speeds,

  begin({ seed, speed }) {
    const dice = { seed };
    const state = beginWith(dealBlocks(dice, BREEDS), speed === "slow");
    const coin = dropPrize(dice, 0, START);
    return {
      ...state,
      ...dice,
      clock: 0,
      coin,
      star: null,
      coins: 0,
      points: 0,
      collectedAt: null,
    };
  },

  input(state, move, report) {
    const { x, y } = state.square;
    const isTaken = classic.input(state, move, report);
    if (isTaken) collect(state, x, y, report);
    return isTaken;
  },

  tick(state, report) {
    const { square, star, time, slowness } = state;
    const { x, y } = square;
    if (moveBlocks(state, report)) {
      holdPace(state, Math.min(TOP_PACE, Math.floor(state.coins / COINS_PER_PACE)));
    }
    if (star && time >= star.born + STAR_LIFE * slowness) state.star = null;
    collect(state, x, y, report);
    state.clock = time;
  },
};
