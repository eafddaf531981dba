import { roll, type Seeded } from "../../../core/random.ts";
import type { Report, Rules } from "../../../core/rules.ts";
import { patienceFor } from "../../bricks/arcade.ts";
import { fly, PADDLE } from "../../bricks/flight.ts";
import { anyLean, head } from "../../bricks/heading.ts";
import { paddleRules } from "../../bricks/paddle-rules.ts";
import { type Ball, type BrickState, brickBox } from "../../bricks/state.ts";
import { tinted } from "../../effects/tint.ts";
import { colourOfRow } from "./colours.ts";
import { court } from "./court.ts";

export interface SwarmState extends BrickState, Seeded {
  /** The speed of a released ball. */
  pace: number;
  /** With no more blocks left than this, the rest crumble. */
  crumbs: number;
  /** No block stands after this cell. */
  lowest: number;
  brokeAt: number;
}

export const MAX_BALLS = 1000;
/** A block scores one, and one more for every so many balls in the air. */
const BALLS_PER_POINT = 10;
const CRUMBS_SHARE = 0.05;

function breakBlock(state: SwarmState, cell: number, report: Report): void {
  const { bricks } = state;
  bricks.cells[cell] = 0;
  state.score += 1 + Math.floor(state.balls.length / BALLS_PER_POINT);
  state.brokeAt = state.clock;
  const colour = colourOfRow(bricks, Math.floor(cell / bricks.columns));
  report("break", tinted(brickBox(bricks, cell), colour));
  if (!--state.standing) state.status = "won";
}

/** A new ball starts where the old one is, which is known to be free, and falls toward the paddle. */
function release(state: SwarmState, ball: Ball): void {
  if (state.balls.length < MAX_BALLS && roll(state, 2))
    state.balls.push(head({ ...ball, dy: 1 }, anyLean(state) * 0.6, state.pace));
}

/** The last few blocks, or one that has long been missed, go by themselves. */
function crumble(state: SwarmState, report: Report): void {
  const { standing, bricks } = state;
  if (standing > state.crumbs && state.clock - state.brokeAt < patienceFor(standing)) return;
  for (let left = Math.ceil(state.crumbs / 90) || 1; left && state.standing; left--) {
    while (!bricks.cells[state.lowest]) state.lowest--;
    breakBlock(state, state.lowest, report);
  }
}

function rally(state: SwarmState, report: Report): void {
  crumble(state, report);
  // Balls released on this tick first move on the next.
  for (const ball of [...state.balls]) {
    fly(court, state, ball, 1, (what) => {
      // Walls are silent here, or hundreds of balls would drown out all else.
      if (what === PADDLE) report("bounce", ball);
      if (what < 0) return false;
      breakBlock(state, what, report);
      release(state, ball);
      return false;
    });
  }
  if (!state.standing) state.status = "won";
  else state.balls = state.balls.filter((ball) => ball.y <= court.lostBelow);
  if (!state.balls.length) report("crash", state.paddle);
}

const engine = paddleRules(court, rally);

export const rules: Rules<SwarmState> = {
  ...engine,

  begin(setup) {
    const base = engine.begin(setup);
    const { paddle, standing, bricks } = base;
    // Stage by stage the paddle narrows and the balls quicken.
    const step = Math.min(setup.stage, 20) - 1;
    return {
      ...base,
      paddle: { ...paddle, x: paddle.x + step, width: paddle.width - step * 2 },
      seed: setup.seed,
      pace: 4 + step * 0.075,
      crumbs: Math.floor(standing * CRUMBS_SHARE),
      lowest: bricks.cells.length - 1,
      brokeAt: 0,
    };
  },
};
