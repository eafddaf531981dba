import { type Box, inset } from "../../../core/geometry.ts";
import type { Pen, View } from "../../../core/view.ts";
import { popIn, squash, sway } from "../../effects/motion.ts";
import { drawTrails, view as shuffle } from "../shuffle/view.ts";
import { view as classic } from "../view.ts";
import { type CollectState, type Prize, STAR_LIFE } from "./rules.ts";

const BRILLIANT_POINTS = 30;
const EMBLEM = "M12 4a8 8 0 1 0 .1 0zm0 1.6a6.4 6.4 0 1 1-.1 0zM10.5 8.5v7h3v-7z";
const STAR = "M12 1l3.3 7.2 7.7.9-5.7 5.3 1.5 7.6-6.8-3.8L5.2 22l1.5-7.6L1 9.1l7.7-.9z";

const hovering = (prize: Prize, now: number): Box =>
  inset(prize.born ? popIn(prize, now - prize.born) : prize, -1 - sway(now));

function drawStar(pen: Pen, star: Prize, life: number, now: number): void {
  const left = Math.max(0, 1 - (now - star.born) / life);
  pen.icon(inset(hovering(star, now), -4), "brick-5", STAR);
  const timer = { x: star.x, y: star.y + star.height + 6, width: star.width * left, height: 4 };
  pen.fill(timer, "brick-5", 2);
}

export const view: View<CollectState> = {
  ...shuffle,
  notice: ({ status, score }) => status === "lost" && score >= BRILLIANT_POINTS && "brilliant",

  actors(pen, state, moment) {
    const { now } = moment;
    const coin = hovering(state.coin, now);
    drawTrails(pen, state, now);
    pen.tile(coin, "goal", coin.width);
    pen.icon({ ...coin, height: coin.height - 3 }, "field", EMBLEM);
    if (state.star) drawStar(pen, state.star, STAR_LIFE * state.slowness, now);

    const age = now - (state.collectedAt ?? -Infinity);
    classic.actors(pen, { ...state, square: squash(state.square, age, 0.18) }, moment);
  },
};
