import type { Bot } from "../../../core/bot.ts";
import { centreOf, clamp } from "../../../core/geometry.ts";
import { roll } from "../../../core/random.ts";
import { aimPaddle, forecast } from "../../bricks/aim.ts";
import { type Ball, brickBox } from "../../bricks/state.ts";
import { hitsOf, isBreakable, isHarmful } from "./characters.ts";
import { court } from "./court.ts";
import type { CampaignState } from "./state.ts";

/** Pixels a frame. */
const POINTER_SPEED = 32;
/** A ball that lands within this many ticks comes before any bonus. */
const URGENT = 32;

/** Where to meet a ball, judged as in a classic game whose walls include the unbreakable bricks. */
function aimAt(state: Readonly<CampaignState>, ball: Ball, variety: number): number {
  const { bricks } = state;
  const cells = bricks.cells.map((brick) => (isBreakable(brick) ? hitsOf(brick) : 0));
  const walls = bricks.cells.flatMap((brick, cell) =>
    brick && !isBreakable(brick) ? [brickBox(bricks, cell)] : [],
  );
  const plain = { ...state, bricks: { ...bricks, cells } };
  const plainCourt = {
    ...court,
    walls: [...court.walls, ...walls] as const,
    bricks: () => plain.bricks,
  };
  return aimPaddle(plainCourt, forecast(plainCourt, plain, ball), variety);
}

/** With time in hand: under the next helpful bonus, and out of the way of a harmful one. */
function errand({ drops, paddle }: Readonly<CampaignState>): number | undefined {
  const [next] = drops
    .filter(({ y }) => y > paddle.y - 110 && y < paddle.y + paddle.height)
    .sort((a, b) => b.y - a.y);
  if (!next) return;
  const { x } = centreOf(next);
  return isHarmful(next.bonus) ? x + (x < court.width / 2 ? 1 : -1) * (paddle.width + 20) : x;
}

export function createBot(): Bot<CampaignState> {
  const luck = { seed: 1 };
  let pointer = court.width / 2;
  let plan = { x: pointer, course: "" };

  return (state) => {
    const { balls, paddle, effects } = state;
    if (!balls.length || balls.some(({ grip }) => grip !== undefined))
      return [{ kind: "act", x: 0, y: 0 }];
    const ticksLeft = (ball: Ball) => (paddle.y - ball.y) / ball.dy;
    const [first] = balls
      .filter((ball) => ball.dy > 0 && ball.y < paddle.y)
      .sort((a, b) => ticksLeft(a) - ticksLeft(b));

    let wanted = errand(state) ?? centreOf(first ?? paddle).x;
    if (first && ticksLeft(first) < URGENT) {
      const course = `${[Math.abs(first.dx), first.dy, paddle.width, state.returns]}`;
      if (course !== plan.course) plan = { x: aimAt(state, first, roll(luck, 1000)), course };
      wanted = plan.x;
    }
    // A ghost paddle is there only while it moves, so it must not rest against a wall either.
    const fidget = effects["~"] ? roll(luck, 3) - 1 : 0;
    const margin = paddle.width / 2 + 9;
    const step = clamp(wanted, margin, court.width - margin) + fidget - pointer;
    pointer = Math.round(pointer + clamp(step, -POINTER_SPEED, POINTER_SPEED));
    return [{ kind: "point", x: pointer, y: 0 }];
  };
}
