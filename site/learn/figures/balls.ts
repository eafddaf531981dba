import type { Mode } from "../../../src/core/game.ts";
import { type Box, centreOf, type Point } from "../../../src/core/geometry.ts";
import type { Run } from "../../../src/core/run.ts";
import { fly } from "../../../src/games/bricks/flight.ts";
import type { Ball, BrickState, Court } from "../../../src/games/bricks/state.ts";
import type { Bench } from "../kit/bench.ts";
import { begin } from "../kit/runs.ts";
import { box, type Sketch } from "../kit/sketch.tsx";

/** The court's own ball, with its centre at a point. */
export function ballAt(court: Court, { x, y }: Point, dx: number, dy: number): Ball {
  const ball = court.serve(court.paddle);
  return { ...ball, x: x - ball.width / 2, y: y - ball.height / 2, dx, dy };
}

export function runWith(mode: Mode<BrickState>, balls: Ball[], level?: string): Run<BrickState> {
  const run = begin(mode, { level, lives: "1" });
  run.state.balls = balls.map((ball) => ({ ...ball }));
  return run;
}

/** Flies a copy of a ball. Returns it, and the corners of its path. */
export function flight(court: Court, state: BrickState, start: Ball, ticks: number) {
  const ball = { ...start };
  const path = [centreOf(ball)];
  fly(court, state, ball, ticks, () => {
    path.push(centreOf(ball));
    return false;
  });
  return { ball, path: [...path, centreOf(ball)] };
}

/** Runs some ticks, and returns the path of the first ball. */
export function trace(court: Court, run: Run<BrickState>, ticks: number): Point[] {
  const { state } = run;
  const path: Point[] = [];
  for (let tick = 0; tick < ticks && state.status === "playing"; tick++) {
    const [ball] = state.balls;
    if (ball) path.push(...flight(court, state, ball, 1).path.slice(path.length ? 1 : 0));
    run.advance(state.time + state.tickLength);
  }
  return path;
}

/** A close-up of a ball that lands on the paddle where the reader says. */
export function landing(
  bench: Bench,
  pen: Sketch,
  mode: Mode<BrickState>,
  court: Court,
  frame: Box,
) {
  const { paddle } = court;
  const { width, dy } = court.serve(paddle);
  const speed = Math.abs(dy);
  const reach = Math.floor((paddle.width + width) / 2);
  const rail = box(centreOf(paddle).x - reach, paddle.y - width / 2, reach * 2, 0);
  const at = bench.handle(
    "ball",
    { x: paddle.x + Math.round(paddle.width * 0.85), y: rail.y },
    rail,
  );
  const dx = bench.choice("comesFrom", ["left", "right"]) === "left" ? speed : -speed;

  // The ball starts and ends at the same height, well inside the picture.
  const ticks = Math.floor((at.y - frame.y - width / 2) / speed);
  const start = ballAt(court, { x: at.x - dx * ticks, y: at.y - speed * ticks }, dx, speed);
  const { state } = runWith(mode, [start]);
  const part = bench.timeline("tick", {
    to: ticks * 2,
    start: ticks,
    step: 0.25,
    perSecond: ticks,
  });
  const whole = flight(court, state, start, ticks * 2);
  state.balls = [flight(court, state, start, part).ball];
  pen.game(mode.view, state, frame);
  pen.line(whole.path.slice(0, 2), "dashed");
  pen.arrow(whole.path.slice(1));
  return { at, before: dx, after: whole.ball.dx };
}
