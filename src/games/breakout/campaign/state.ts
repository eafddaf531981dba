import type { Box } from "../../../core/geometry.ts";
import type { Seeded } from "../../../core/random.ts";
import type { Ball, BrickState } from "../../bricks/state.ts";

export interface CampaignBall extends Ball {
  /** Time since it last met the paddle or broke a brick. */
  idle?: number;
  /** While the paddle holds it: how far it sits from the paddle's centre, from -1 to 1. */
  grip?: number;
}

/** A bonus on its way down. */
export interface Drop extends Box {
  bonus: string;
}

/** Cells hold a level's own characters, and "" for none. All times are on `clock`. */
export interface CampaignState extends BrickState<string>, Seeded {
  balls: CampaignBall[];
  /** What each cell drops when its brick breaks. */
  bonuses: string[];
  drops: Drop[];
  shots: Ball[];
  /** When each active effect ends, by its bonus's character. */
  effects: Record<string, number>;
  /** When each damaged moss brick next heals, by its cell. */
  healing: Record<number, number>;
  /** The cells whose explosions have yet to reach their neighbours. */
  blasts: number[];
  /** Bricks broken in quick succession. */
  combo: number;
  brokeAt: number;
  bouncedAt: number;
  movedAt: number;
  /** The paddle's left edge at `movedAt`. */
  movedTo: number;
  /** The cell that lightning has just struck. */
  bolt: number | null;
  /** A ball's speed when served, and how often the paddle has sped it up since. */
  pace: number;
  returns: number;
}
