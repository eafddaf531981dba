import { expect, test } from "vitest";
import { playBot } from "../../src/core/bot.ts";
import { SECOND } from "../../src/core/time.ts";
import { createBot } from "../../src/games/blocks/swarm/bot.ts";
import { court } from "../../src/games/blocks/swarm/court.ts";
import { mode } from "../../src/games/blocks/swarm/mode.ts";
import { MAX_BALLS } from "../../src/games/blocks/swarm/rules.ts";
import { brickBox } from "../../src/games/bricks/state.ts";
import { readLevel } from "../../src/levels/index.ts";
import { ballFaults } from "../support/arcade-bricks.ts";
import { shot } from "../support/bricks.ts";
import { runOf, started, tick } from "../support/runs.ts";

const { levels } = mode.rules;
const solid = (columns, rows) => `${"1".repeat(columns)}|`.repeat(rows);
const WHOLE_FIELD = { x: 0, y: 0, width: 480, height: 600 };

test("there are 20 named stages, from hundreds of blocks to thousands", () => {
  const counts = levels.map((level) => level.split("1").length - 1);
  expect(new Set(levels).size).toBe(20);
  expect(new Set(levels.map((_, index) => mode.texts[`stage-${index + 1}`].trim())).size).toBe(20);
  expect([counts[0] < 300, counts[19] > 7000]).toEqual([true, true]);
  for (const level of levels) expect(readLevel(level, "blocks")).toBe(level);
});

test.each(levels.map((_, index) => index + 1))(
  "the bot clears stage %i with over a hundred balls in the air",
  (stage) => {
    const run = runOf(mode, { stage });
    let most = 0;
    run.listener = () => (most = Math.max(most, run.state.balls.length));
    playBot(run, createBot(), 180 * SECOND);
    expect([run.state.status, run.state.bricks.cells.includes(1)]).toEqual(["won", false]);
    expect(most).toBeGreaterThan(100);
    expect(most).toBeLessThanOrEqual(MAX_BALLS);
  },
);

test.each([2, 15])("in stage %i no ball is ever flat, in a wall or in a block", (stage) => {
  const run = runOf(mode, { stage });
  const bot = createBot();
  for (let time = 0; time < 9 * SECOND; time += 35) {
    expect(ballFaults(playBot(run, bot, time).state, court)).toEqual([]);
  }
  expect(run.state.balls.length).toBeGreaterThan(30);
});

test("a released ball falls past blocks, and breaks them once the paddle has caught it", () => {
  const run = shot(mode, [244, 19, 0.25, 5], { level: solid(20, 6) });
  const { state } = run;
  tick(run);
  const [, released] = state.balls;
  state.balls = [released];
  while (released.dy > 0) {
    expect(state.standing).toBe(119);
    run.feed("point", Math.round(released.x));
    tick(run);
  }
  tick(run, 120);
  expect(state.standing).toBe(118);
});

test("on a large map a ball from the paddle drills through a block before it bounces", () => {
  const broken = (level) => {
    const run = shot(mode, [237, 550, 0.25, 5], { level });
    const before = run.state.standing;
    tick(run);
    while (run.state.balls[0].dy < 0) tick(run);
    return before - run.state.standing;
  };
  expect([broken(solid(20, 10)), broken(solid(80, 60))]).toEqual([1, 2]);
});

test("a block scores one more for every ten balls in the air", () => {
  const run = shot(mode, [244, 19, 0.25, 5], { level: solid(20, 6) });
  run.state.balls.push(...Array.from({ length: 30 }, () => ({ ...run.state.balls[0], y: 400 })));
  tick(run);
  expect(run.state.score).toBe(4);
});

test("the round is lost with the last ball, and only then", () => {
  const run = shot(mode, [20, 598, 1, 5]);
  run.state.balls.push({ ...run.state.balls[0], y: 580 });
  tick(run, 2);
  expect([run.state.status, run.heard]).toEqual(["playing", []]);
  tick(run, 5);
  expect([run.state.status, run.heard.map(({ kind }) => kind)]).toEqual(["lost", ["crash"]]);
});

test("the last twentieth of the blocks crumbles within two seconds", () => {
  const run = started(mode, { level: solid(100, 50) });
  run.state.bricks.cells.fill(0, 250);
  run.state.standing = 250;
  run.advance(1.6 * SECOND);
  expect(run.state.status).toBe("won");
});

test("a lone block that is missed for six seconds breaks by itself", () => {
  const run = started(mode, { level: "1000000|" });
  while (run.state.status === "playing") {
    run.state.balls[0].y = 400;
    tick(run);
  }
  expect([run.state.status, run.state.clock]).toEqual(["won", 6 * SECOND]);
});

test.each([3, 12, 20])(
  "stage %i is drawn true, in far fewer shapes than it has blocks",
  (stage) => {
    const { state } = runOf(mode, { stage });
    const shapes = [];
    mode.view.scenery({ fill: (box, color) => shapes.push({ ...box, color }) }, state, WHOLE_FIELD);
    const seen = state.bricks.cells.map((_, cell) => {
      const box = brickBox(state.bricks, cell);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const top = shapes.findLast(
        (each) => each.x < x && x < each.x + each.width && each.y < y && y < each.y + each.height,
      );
      return Number(Boolean(top) && top.color !== "field");
    });
    expect(seen).toEqual(state.bricks.cells);
    expect(shapes.length).toBeLessThan(state.standing / 4);
  },
);
