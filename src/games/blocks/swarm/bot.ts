import type { Bot } from "../../../core/bot.ts";
import { centreOf, clamp } from "../../../core/geometry.ts";
import { createBrickBot } from "../../bricks/bot.ts";
import { court } from "./court.ts";
import type { SwarmState } from "./rules.ts";

/** Pixels a frame. */
const POINTER_SPEED = 24;
/** How many ticks ahead it looks for falling balls. */
const HORIZON = 24;

/** Plays a lone ball with care, and with more, stands where the most are about to land. */
export function createBot(): Bot<SwarmState> {
  let careful: Bot<SwarmState> | undefined;

  return (state) => {
    const { balls, paddle } = state;
    if (balls.length < 2 && !balls[0]?.isLoose) {
      careful ??= createBrickBot({ ...court, paddle });
      return careful(state).map((move) => ({ ...move, x: Math.round(move.x) }));
    }
    careful = undefined;
    const landings = balls.flatMap((ball) => {
      const ticks = (paddle.y - ball.y) / ball.dy;
      if (ball.dy < 0 || ticks < 0 || ticks > HORIZON) return [];
      const x = Math.abs(centreOf(ball).x + ball.dx * ticks);
      return [{ x: Math.min(x, court.width * 2 - x), urgency: 1 / (ticks + 2) }];
    });
    const worthOf = (spot: number) =>
      landings.reduce(
        (sum, { x, urgency }) => sum + (Math.abs(x - spot) < paddle.width / 2 ? urgency : 0),
        0,
      );
    const here = centreOf(paddle).x;
    let best = { x: here, worth: worthOf(here) };
    for (let x = 0; x <= court.width; x += 12) {
      const worth = worthOf(x);
      if (worth > best.worth) best = { x, worth };
    }
    return [
      {
        kind: "point",
        x: Math.round(here + clamp(best.x - here, -POINTER_SPEED, POINTER_SPEED)),
        y: 0,
      },
    ];
  };
}
