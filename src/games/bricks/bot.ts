import type { Bot } from "../../core/bot.ts";
import { centreOf, clamp } from "../../core/geometry.ts";
import { roll } from "../../core/random.ts";
import { aimPaddle, forecast } from "./aim.ts";
import type { BrickState, Court } from "./state.ts";

/** Pixels a frame: a brisk hand. */
const POINTER_SPEED = 24;

/** Serves, and meets the ball that lands first with the part of the paddle that does the most. */
export function createBrickBot(court: Court): Bot<BrickState> {
  const luck = { seed: 1 };
  let pointer = centreOf(court.paddle).x;
  let plan = { x: pointer, until: 0, ballCount: 0 };

  return (state) => {
    const { balls, time, tickLength } = state;
    if (!balls.length) return [{ kind: "act", x: 0, y: 0 }];
    if (time >= plan.until || balls.length !== plan.ballCount) {
      const landing = balls
        .map((ball) => forecast(court, state, ball))
        .reduce((first, each) => (each.ticks < first.ticks ? each : first));
      plan = {
        x: aimPaddle(court, landing, roll(luck, 1000)),
        until: (state.due ?? time) + landing.ticks * tickLength,
        ballCount: balls.length,
      };
    }
    if (pointer === plan.x) return [];
    pointer += clamp(plan.x - pointer, -POINTER_SPEED, POINTER_SPEED);
    return [{ kind: "point", x: pointer, y: 0 }];
  };
}
