import type { Bot } from "../../../core/bot.ts";
import type { Garden } from "./garden.ts";
import { chooseWay } from "./pilot.ts";

/** Steers the first snake, with one decision for each step. */
export function createBot(): Bot<Garden> {
  let decidedFor: number | null | undefined;
  return (garden) => {
    if (garden.due === decidedFor) return [];
    decidedFor = garden.due;
    return [{ kind: "turn", x: chooseWay(garden, garden.snakes[0]), y: 0 }];
  };
}
