import { around, centreOf, clamp, inset } from "../../../core/geometry.ts";
import type { Pen, View } from "../../../core/view.ts";
import { gather } from "../../effects/gather.ts";
import { sway } from "../../effects/motion.ts";
import type { Block } from "../blocks.ts";
import { view as shuffle } from "../shuffle/view.ts";
import { view as classic } from "../view.ts";
import { type SwarmState, WARNING } from "./rules.ts";

const BRILLIANT_MILLISECONDS = 30_000;
const EXCLAMATION = "M10 3h4l-.5 12h-3zm0 14h4v4h-4z";
const DOTS = 5;
const FEW_BLOCKS = 5;

/** A warning sign, and a dotted line that grows along the way that the block will take. */
function drawWarning(pen: Pen, block: Block, part: number, now: number): void {
  const { x, y } = centreOf(block);
  const spacing = 24 / Math.hypot(block.dx, block.dy);
  for (let dot = 1; dot <= DOTS; dot++) {
    const moves = (dot + 0.5) * spacing;
    pen.alpha = clamp(part * DOTS * 2 - dot + 1, 0, 1);
    pen.fill(around({ x: x + block.dx * moves, y: y + block.dy * moves }, 5 - dot / 2), "goal", 5);
  }
  pen.alpha = 1;
  pen.fill(inset(block, -3 - sway(now * 2) * 2), "goal", 8);
  pen.icon(around({ x, y }, 11), "field", EXCLAMATION);
}

export const view: View<SwarmState> = {
  ...shuffle,
  readouts: ({ blocks }) => [["blocks", blocks.length]],
  notice: ({ status, score }) =>
    status === "lost" && score >= BRILLIANT_MILLISECONDS && "brilliant",

  actors(pen, state, moment) {
    const { coming, comesAt, slowness } = state;
    const { now } = moment;
    if (state.blocks.length > FEW_BLOCKS) gather(pen, state.blocks);
    if (coming) drawWarning(pen, coming, 1 - (comesAt - now) / (WARNING * slowness), now);
    classic.actors(pen, state, moment);
  },
};
