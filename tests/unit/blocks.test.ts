import { expect, test } from "vitest";
import { classic } from "../../src/games/blocks/classic.ts";
import { brickBox } from "../../src/games/bricks/state.ts";
import { shot, strikes, velocity } from "../support/bricks.ts";
import { runOf, started, tick } from "../support/runs.ts";

const boxes = ({ state: { bricks } }) =>
  bricks.cells.flatMap((hits, index) => (hits ? [brickBox(bricks, index)] : []));

test("the stage is 20 blocks, spanning x 100..600 and y 20..100", () => {
  const all = boxes(runOf(classic));
  expect(all).toHaveLength(20);
  expect([all[0], all[19]]).toEqual([
    { x: 100, y: 20, width: 100, height: 20 },
    { x: 500, y: 80, width: 100, height: 20 },
  ]);
});

test("a plain serve meets the wall in tick 69, then a block's left side in tick 86, and keeps rising", () => {
  const run = started(classic);
  run.feed("act");
  expect(run.state.balls).toMatchObject([{ x: 342.5, y: 465, dx: -5, dy: -5 }]);
  tick(run, 86);
  expect(run.heard).toMatchObject([
    { kind: "bounce", time: 69 * 5 },
    { kind: "break", time: 86 * 5, x: 100, y: 40 },
  ]);
  expect(velocity(run)).toEqual([-5, -5]);
});

test("the ball rides on the paddle until it is served", () => {
  const run = started(classic);
  run.feed("steer", 1);
  tick(run, 10);
  expect(run.state).toMatchObject({ balls: [], paddle: { x: 350 } });
  run.feed("act");
  expect(run.state.balls[0].x).toBe(392.5);
  expect(run.feed("act")).toBe(false);
});

test("keys and the pointer move the paddle 5 px a tick, never out of the field", () => {
  const run = started(classic);
  run.feed("point", 9999);
  tick(run, 3);
  expect(run.state.paddle.x).toBe(315);
  tick(run, 200);
  expect(run.state.paddle.x).toBe(600);
  run.feed("steer", -1);
  tick(run, 200);
  expect(run.state).toMatchObject({ paddle: { x: 0 }, due: null });
});

test.each([
  [-5, -5],
  [10, -5],
  [11, 5],
  [89, 5],
])("a rightward ball %i px along the paddle leaves at %i", (along, dx) => {
  const run = shot(classic, [300 + along - 7.5 - 2, 463, 5, 5]);
  tick(run);
  expect(velocity(run)).toEqual([dx, -5]);
});

test("a block's outer tenth sends the ball toward that end", () => {
  const run = shot(classic, [592 - 7.5 + 2, 102, -5, -5]);
  tick(run);
  expect(velocity(run)).toEqual([5, 5]);
});

test("at a seam the ball bounces once, and breaks the block that it overlaps more", () => {
  for (const [x, broken] of [
    [188, 100],
    [193, 200],
  ]) {
    const run = shot(classic, [x, 102, 5, -5]);
    tick(run, 5);
    expect(strikes(run)).toMatchObject([{ x: broken, y: 80 }]);
    expect(velocity(run)[1]).toBe(5);
  }
});

test("the ball does not tremble along a wall", () => {
  const run = shot(classic, [0, 300, -5, -5]);
  tick(run, 10);
  expect(run.heard).toHaveLength(1);
  expect(run.state.balls[0].x).toBe(50);
});

test("a map's last column counts, and any map is fitted to the field", () => {
  expect(boxes(runOf(classic, { level: "0001|" }))).toEqual([
    { x: 525, y: 0, width: 175, height: 20 },
  ]);
  expect(boxes(runOf(classic, { level: "1|".repeat(30) })).at(-1)).toEqual({
    x: 0,
    y: 290,
    width: 700,
    height: 10,
  });
});

test("a missed ball is not scooped up from the side", () => {
  const run = shot(classic, [283, 474, 5, 5]);
  tick(run, 10);
  expect(run.state.status).toBe("lost");
});

test("play ends with the last block", () => {
  const run = shot(classic, [300, 22, 5, -5], { level: "1|" });
  tick(run, 50);
  expect(run.state).toMatchObject({ status: "won", score: 1, time: 5 });
});

test("the game is lost only when the last of many balls leaves", () => {
  const run = shot(classic, [20, 495, 5, 5]);
  run.state.balls.push({ ...run.state.balls[0], y: 400 });
  tick(run, 5);
  expect([run.state.status, run.state.balls.length]).toEqual(["playing", 1]);
  tick(run, 30);
  expect(run.state.status).toBe("lost");
});
