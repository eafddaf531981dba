import type { Pen, View } from "../../../core/view.ts";
import { trail } from "../../effects/motion.ts";
import { glide, moveLength } from "../blocks.ts";
import { type EscapeState, partOfMove } from "../rules.ts";
import { view as classic } from "../view.ts";
import { paceOf } from "./moves.ts";

/** A trail shows where its block was this many units of time ago, so it grows with the pace. */
const TRAIL_TIME = 24;
const MOST_TRAILS = 6;
const TOP_PACE = 5;

export function drawTrails(pen: Pen, state: EscapeState, now: number): void {
  if (!state.time || state.blocks.length > MOST_TRAILS) return;
  const moves = Math.min(3, TRAIL_TIME / (moveLength(state.move) * state.slowness));
  for (const block of state.blocks) {
    const box = { ...block, ...glide(block, partOfMove(state, now)) };
    trail(pen, box, { x: block.dx * moves, y: block.dy * moves }, "hazard", 6);
  }
}

export const view: View<EscapeState> = {
  ...classic,
  readouts: (state) => [["pace", Math.min(paceOf(state), TOP_PACE) + 1]],

  actors(pen, state, moment) {
    drawTrails(pen, state, moment.now);
    classic.actors(pen, state, moment);
  },
};
