// What Breakout's campaign and the block breaker's swarm have in common.
import type { Texts } from "../../core/game.ts";
import { SECOND } from "../../core/time.ts";
import { aimSmoothly } from "./heading.ts";

export const ARCADE_COURT = {
  paddleSpeed: 8,
  paddleJumps: true,
  servesAtStart: true,
  liveSpeed: false,
  tickLengths: { slow: 7, normal: SECOND / 60, fast: 4 },
  rebound: aimSmoothly,
};

/** How long a player may go without breaking a brick before the game breaks one. */
export const patienceFor = (standing: number): number => Math.min(5 + standing, 15) * SECOND;

export const arcadeTexts = (stageNames: string[]): Texts => ({
  result: { one: "{n} point", other: "{n} points" },
  level: "Level",
  balls: "Balls",
  serve: "Tap or press Space to serve",
  ...Object.fromEntries(stageNames.map((name, index) => [`stage-${index + 1}`, name])),
});
