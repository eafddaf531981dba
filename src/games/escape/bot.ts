import type { Bot } from "../../core/bot.ts";
import { centreOf, type Point } from "../../core/geometry.ts";
import type { Rules } from "../../core/rules.ts";
import { rules as classicRules, type EscapeState } from "./rules.ts";
import { forecastDangers, searchEscape } from "./search.ts";

/** In frames: how far the bot looks ahead, and how much of that it walks before it looks again. */
const FORESIGHT = 60;
const STRIDE = 20;

/** Grabs the square and drags it clear of the blocks, as these rules move them. */
export function createDodger<S extends EscapeState>(rules: Rules<S>): Bot<S> {
  let way: Point[] = [];
  return (state) => {
    if (!state.grip) return [{ kind: "press", ...centreOf(state.square) }];
    if (!way.length) {
      way = searchEscape(state.square, forecastDangers(rules, state, FORESIGHT)).slice(0, STRIDE);
    }
    const next = way.shift();
    return next ? [{ kind: "point", ...next }] : [];
  };
}

export const createBot = (): Bot<EscapeState> => createDodger(classicRules);
