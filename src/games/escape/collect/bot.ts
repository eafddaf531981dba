import type { Bot } from "../../../core/bot.ts";
import { type Box, centreOf, inset, type Point, sweep } from "../../../core/geometry.ts";
import { forecastDangers, searchEscape } from "../search.ts";
import { type CollectState, rules } from "./rules.ts";

/** In frames: how far the bot looks ahead, and how long it dodges before it tries for a prize again. */
const FORESIGHT = 45;
const PATIENCE = 10;
const PIXELS_PER_FRAME = 14;

/** A straight run to a prize, if no block crosses it and there is a way on from its end. */
function dash(square: Box, prize: Box, dangers: Box[][]): Point[] | undefined {
  const from = centreOf(square);
  const to = centreOf(prize);
  const frames = Math.ceil(
    Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1) / PIXELS_PER_FRAME,
  );
  const dx = (to.x - from.x) / frames;
  const dy = (to.y - from.y) / frames;
  const squareAt = (frame: number) => ({
    ...square,
    x: Math.round(square.x + dx * frame),
    y: Math.round(square.y + dy * frame),
  });
  const isClear = (blocks: Box[], frame: number) =>
    blocks.every((block) => sweep(inset(squareAt(frame), -2), dx, dy, block) > 1);
  const after = dangers.slice(frames);
  if (!dangers.slice(0, frames).every(isClear)) return;
  if (searchEscape(squareAt(frames), after).length < after.length) return;
  return Array.from({ length: frames }, (_, frame) => centreOf(squareAt(frame + 1)));
}

export function createBot(): Bot<CollectState> {
  let way: Point[] = [];
  let coins = 0;
  return (state) => {
    const { square, star, coin } = state;
    if (!state.grip) return [{ kind: "press", ...centreOf(square) }];
    // A coin may have changed the pace, and with it the forecast.
    if (!way.length || coins !== state.coins) {
      const dangers = forecastDangers(rules, state, FORESIGHT);
      way = dash(square, star ?? coin, dangers) ?? searchEscape(square, dangers).slice(0, PATIENCE);
      coins = state.coins;
    }
    const next = way.shift();
    return next ? [{ kind: "point", ...next }] : [];
  };
}
