import { around, centreOf, snap } from "../../../core/geometry.ts";
import type { Seeded } from "../../../core/random.ts";
import type { Report, Rules } from "../../../core/rules.ts";
import { patienceFor } from "../../bricks/arcade.ts";
import { fly, PADDLE } from "../../bricks/flight.ts";
import { anyLean, head } from "../../bricks/heading.ts";
import { paddleRules } from "../../bricks/paddle-rules.ts";
import { type BrickState, brickBox } from "../../bricks/state.ts";
import { tinted } from "../../effects/tint.ts";
import { coast, type SwarmBall } from "./ball.ts";
import { colourOfRow } from "./colours.ts";
import { BALL_SIZE, court } from "./court.ts";

export interface SwarmState extends BrickState, Seeded {
  balls: SwarmBall[];
  /** The speed of a released ball. */
  pace: number;
  /** What the paddle gives a ball's `drill`. A large map would be slow work without it. */
  drill: number;
  /** With no more blocks left than this, the rest crumble. */
  crumbs: number;
  /** No block stands after this cell. */
  lowest: number;
  brokeAt: number;
}

export const MAX_BALLS = 1000;
/** A block scores one, and one more for every so many balls in the air. */
const BALLS_PER_POINT = 10;
const BLOCKS_PER_DRILL = 3700;
const CRUMBS_SHARE = 0.05;
const CRUMBLE_TICKS = 90;

function breakBlock(state: SwarmState, cell: number, report: Report): void {
  const { bricks } = state;
  bricks.cells[cell] = 0;
  state.score += 1 + Math.floor(state.balls.length / BALLS_PER_POINT);
  state.brokeAt = state.clock;
  const colour = colourOfRow(bricks, Math.floor(cell / bricks.columns));
  report("break", tinted(brickBox(bricks, cell), colour));
  state.standing--;
}

/** A broken block becomes a ball, which falls a little to one side. */
function release(state: SwarmState, cell: number): void {
  if (state.balls.length >= MAX_BALLS) return;
  const middle = centreOf(brickBox(state.bricks, cell));
  const { x, y, width, height } = around({ x: snap(middle.x), y: snap(middle.y) }, BALL_SIZE / 2);
  // A spread would give each ball its own hidden class in Node 20, and triple the cost of a tick.
  const ball = { x, y, width, height, dx: 0, dy: 1, isLoose: true };
  state.balls.push(head(ball, anyLean(state) / 6, state.pace));
}

/** The last few blocks, or one that has long been missed, go by themselves. */
function crumble(state: SwarmState, report: Report): void {
  const { standing, bricks } = state;
  if (standing > state.crumbs && state.clock - state.brokeAt < patienceFor(standing)) return;
  for (let left = Math.ceil(state.crumbs / CRUMBLE_TICKS) || 1; left && state.standing; left--) {
    while (!bricks.cells[state.lowest]) state.lowest--;
    breakBlock(state, state.lowest, report);
  }
}

/** The state as a loose ball finds it. */
export const withoutBlocks = (state: SwarmState): SwarmState => ({
  ...state,
  bricks: { ...state.bricks, rows: 0 },
});

function moveBall(state: SwarmState, solids: SwarmState, ball: SwarmBall, report: Report): void {
  let { dx, dy } = ball;
  fly(court, solids, ball, 1, (what) => {
    // Walls report nothing here, or hundreds of balls would drown out all else.
    if (what === PADDLE) {
      ball.isLoose = false;
      ball.drill = state.drill;
      report("bounce", ball);
    } else if (what >= 0) {
      breakBlock(state, what, report);
      release(state, what);
      if (ball.drill) Object.assign(ball, { dx, dy, drill: ball.drill - 1 });
    }
    ({ dx, dy } = ball);
    return false;
  });
}

function rally(state: SwarmState, report: Report): void {
  crumble(state, report);
  const open = withoutBlocks(state);
  // Balls released on this tick first move on the next.
  for (const ball of [...state.balls]) {
    if (!coast(state, ball, 1)) moveBall(state, ball.isLoose ? open : state, ball, report);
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
      drill: Math.floor(standing / BLOCKS_PER_DRILL),
      crumbs: Math.floor(standing * CRUMBS_SHARE),
      lowest: bricks.cells.length - 1,
      brokeAt: 0,
    };
  },
};
