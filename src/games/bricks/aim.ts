import { centreOf } from "../../core/geometry.ts";
import { fly, PADDLE } from "./flight.ts";
import { paddleUnder } from "./paddle.ts";
import type { Ball, BrickState, Court } from "./state.ts";

/** A ball that stays up for longer than this is not followed further. */
const MAX_TICKS = 1200;

/** How many places along the paddle are tried. */
const SPOTS = 12;

/** A ball's way down to the paddle's line. */
export interface Flight {
  /** The ball and the game, one tick before the ball reaches that line. */
  ball: Ball;
  state: BrickState;
  ticks: number;
  hits: number;
}

/** Flies a copy of a ball, among a copy of the bricks, until it next nears the paddle's line. */
export function forecast(court: Court, now: Readonly<BrickState>, from: Ball): Flight {
  const cells = [...now.bricks.cells];
  const state = { ...now, bricks: { ...now.bricks, cells } };
  const flight = { ball: { ...from }, state, ticks: 0, hits: 0 };
  const { ball } = flight;
  const strike = (what: number) => {
    if (what >= 0) cells[what] = (cells[what] ?? 1) - 1;
    if (what >= 0) flight.hits++;
    return false;
  };
  while (ball.y + ball.height + ball.dy < state.paddle.y && flight.ticks < MAX_TICKS) {
    fly(court, state, ball, 1, strike);
    flight.ticks++;
  }
  return flight;
}

/** The flight that follows a landing if the pointer is at `x`, or undefined for a miss. */
function returnFrom(court: Court, landing: Flight, x: number): Flight | undefined {
  const paddle = { ...landing.state.paddle, x: paddleUnder(court, landing.state, x) };
  const state = { ...landing.state, paddle };
  const ball = { ...landing.ball };
  let isMet = false;
  fly(court, state, ball, 2, (what) => {
    isMet ||= what === PADDLE;
    return false;
  });
  return isMet ? forecast(court, state, ball) : undefined;
}

/**
 * Where to point so that a landing ball leaves for the most hits in the least time.
 * Between equal choices `variety` decides, so a new number each time leads out of any orbit.
 */
export function aimPaddle(court: Court, landing: Flight, variety: number): number {
  const { ball, state, ticks } = landing;
  const { x: middle } = centreOf(ball);
  const reach = court.paddleJumps ? Infinity : court.paddleSpeed * ticks;
  let best = { x: Math.round(middle), worth: -1 };
  for (let spot = 0; spot <= SPOTS; spot++) {
    const share = ((spot + variety) % (SPOTS + 1)) / SPOTS - 0.5;
    const x = Math.round(middle + share * state.paddle.width);
    if (Math.abs(paddleUnder(court, state, x) - state.paddle.x) > reach) continue;
    const next = returnFrom(court, landing, x);
    const worth = next ? next.hits / (next.ticks + 1) : -1;
    if (worth > best.worth) best = { x, worth };
  }
  return best.x;
}
