import { expect, test } from "vitest";
import { SECOND } from "../../src/core/time.ts";
import { classic } from "../../src/games/breakout/classic.ts";
import { brickBox } from "../../src/games/bricks/state.ts";
import { shot, strikes, velocity } from "../support/bricks.ts";
import { runOf, started, tick } from "../support/runs.ts";

const brick = (row, column) => row * 8 + column;

test("five rows of eight take 5, 4, 3, 2 and 1 hits: 120 in all", () => {
  const { bricks, paddle, balls, lives } = runOf(classic).state;
  expect(bricks.cells).toEqual([5, 4, 3, 2, 1].flatMap((hits) => Array(8).fill(hits)));
  expect(brickBox(bricks, brick(4, 7))).toEqual({ x: 351, y: 128, width: 42, height: 16 });
  expect(paddle).toMatchObject({ x: 193, y: 280, width: 40 });
  expect(balls).toEqual([{ x: 209, y: 270, width: 8, height: 8, dx: -8, dy: -8 }]);
  expect(lives).toBe(5);
});

test("a full clear scores 120 and wins", () => {
  const run = started(classic);
  const { state } = run;
  for (let ticks = 0; state.status === "playing" && ticks < 200_000; ticks++) {
    const [{ x, dx }] = state.balls;
    run.feed("point", Math.round(x + dx) + 4 + ((ticks % 7) - 3) * 2);
    tick(run);
    if (!state.balls.length) run.feed("act");
    state.lives = 5;
  }
  expect([state.status, state.score]).toEqual(["won", 120]);
});

test("the first serve strikes the underside of row 4, column 1 during tick 16", () => {
  const run = started(classic);
  tick(run, 15);
  expect(run.state.score).toBe(0);
  tick(run);
  expect(strikes(run)).toMatchObject([{ kind: "break", x: 75, y: 128 }]);
  expect(run.state.balls[0]).toMatchObject({ x: 81, y: 146, dx: -8, dy: 8 });
});

test.each([
  ["left", [19, 200, -8, -8], { x: 21, dx: 8 }],
  ["right", [398, 200, 15, -8], { x: 389, dx: -15 }],
  ["top", [200, 18, 2, -8], { y: 22, dy: 8 }],
])("an overshoot at the %s wall is mirrored back", (_, ball, after) => {
  const run = shot(classic, ball);
  tick(run);
  expect(run.state.balls[0]).toMatchObject(after);
});

test.each([
  [0, -2],
  [4, 2],
  [-4, -2],
  [5, -8],
  [-11, -8],
  [11, -8],
  [12, 4],
  [-16, -4],
  [17, 11],
  [-20, -11],
  [21, 15],
  [24, 15],
  [-24, -15],
])("a leftward ball %i px from the paddle's centre leaves at %i", (offset, dx) => {
  const run = shot(classic, [209 + offset + 1, 268, -2, 8]);
  tick(run);
  expect(velocity(run)).toEqual([dx, -8]);
});

test("the paddle centres on the pointer, its left edge held to 16..370", () => {
  const run = started(classic);
  const leftEdgeFor = (x) => run.feed("point", x) && run.state.paddle.x;
  expect([100, -50, 900].map(leftEdgeFor)).toEqual([80, 16, 370]);
});

test("a lost ball waits for its serve, with no tick due and the clock stopped", () => {
  const run = shot(classic, [30, 282, 2, 8]);
  tick(run);
  expect(run.state.lives).toBe(5);
  tick(run);
  run.advance(60 * SECOND);
  expect(run.state).toMatchObject({ status: "playing", lives: 4, balls: [], due: null, clock: 18 });
  run.feed("act");
  expect(run.state.balls[0]).toMatchObject({ x: 209, y: 270, dx: -8, dy: -8 });
});

test.each(["slow", "normal", "fast"])("the clock counts real seconds at %s speed", (speed) => {
  const run = shot(classic, [200, 200, 8, 0], { speed });
  run.advance(3 * SECOND);
  expect(run.state.clock).toBe(3 * SECOND);
});

test("the speed changes during play, and the slowest is remembered", () => {
  const run = started(classic, { speed: "fast" });
  expect([run.feed("speed", 0), run.feed("speed", 2), run.feed("speed", 3)]).toEqual([
    true,
    true,
    false,
  ]);
  expect(run.state).toMatchObject({ tickLength: 3, slowest: "slow" });
});

test.each([
  [undefined, 5, 3],
  ["7", 7, 7],
  ["7 4", 7, 4],
])("lives=%s gives %i balls, and %i after a win", (lives, usual, afterWin) => {
  const { setup } = runOf(classic, { lives });
  const ballsAfter = (status) =>
    runOf(classic, { ...setup, ...classic.rules.carry({ status }, setup, setup) }).state.lives;
  expect([ballsAfter("lost"), ballsAfter("won")]).toEqual([usual, afterWin]);
});

test("a ball never bounces off a side that a neighbour hides", () => {
  // All along the gap between two bricks, from below and at every slant.
  for (let x = 55; x < 90; x++) {
    for (const dx of [-15, -8, -2, 2, 8, 15]) {
      const run = shot(classic, [x, 148, dx, -8]);
      tick(run);
      expect([...velocity(run), run.state.score]).toEqual([dx, 8, 1]);
    }
  }
});

test("a ball does not slip through a corner, or between two that meet", () => {
  const lone = shot(classic, [121, 148, -8, -8], { keep: [brick(4, 1), brick(0, 0)] });
  tick(lone);
  expect(lone.state.score).toBe(1);

  const pair = shot(classic, [121, 128, -8, -8], { keep: [brick(4, 1), brick(3, 2), brick(0, 0)] });
  tick(pair);
  expect([...velocity(pair), pair.state.score]).toEqual([8, 8, 2]);
});
