import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playBot } from "../../src/core/bot.ts";
import { SECOND } from "../../src/core/time.ts";
import { court as swarmCourt } from "../../src/games/blocks/swarm/court.ts";
import { mode as swarm } from "../../src/games/blocks/swarm/mode.ts";
import { loadBot } from "../../src/games/bots.ts";
import { court as campaignCourt } from "../../src/games/breakout/campaign/court.ts";
import { mode as campaign } from "../../src/games/breakout/campaign/mode.ts";
import { brickBox } from "../../src/games/bricks/state.ts";
import { ballFaults, campaignLevel, degreesFromHorizontal } from "../support/arcade-bricks.ts";
import { shot, strikes, velocity } from "../support/bricks.ts";
import { runOf, tick } from "../support/runs.ts";

const MODES = [
  {
    game: "breakout",
    name: "campaign",
    mode: campaign,
    court: campaignCourt,
    // Each level is one full row, and under it a pair of bricks at `pair`.
    level: campaignLevel(["cccccccccccccc", "", "", "", "....cc"], [], 4),
    pair: 8 * 14 + 4,
    topSpeed: 11.8,
    hurry: (state) => Object.assign(state, { pace: 7.3, returns: 40, effects: { ">": 9999 } }),
  },
  {
    game: "blocks",
    name: "swarm",
    mode: swarm,
    court: swarmCourt,
    level: ["", "1".repeat(100), "", "", "", "", "", `${"0".repeat(40)}11`]
      .map((row) => `${row.padEnd(100, "0")}|`)
      .join(""),
    pair: 740,
    topSpeed: 5.5,
    hurry() {},
  },
];

describe.each(MODES)("$name", ({ game, name, mode, court, level, pair, topSpeed, hurry }) => {
  const size = court.serve(court.paddle).width;
  const { y: paddleTop } = court.paddle;
  const signs = (run) => velocity(run).map(Math.sign);

  test("the aim turns smoothly from one end of the paddle to the other", () => {
    const { x, width } = court.paddle;
    const angles = [];
    for (let left = x - size + 1; left < x + width - 1; left++) {
      const run = shot(mode, [left, paddleTop - size, 0.5, 5.5], { level });
      tick(run);
      const [dx, dy] = velocity(run);
      angles.push((Math.atan2(dx, -dy) * 180) / Math.PI);
    }
    expect(angles).toEqual(angles.toSorted((a, b) => a - b));
    expect([angles[0] < -55, angles[0] > -62, angles.at(-1) > 55, angles.at(-1) < 62]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    // The only step is across the upright, which no ball takes.
    expect(angles.filter((angle, index) => angle - angles[index - 1] > 2.5)).toHaveLength(1);
  });

  test("a paddle swept into a falling ball gives at most one bounce, and leaves no overlap", () => {
    const left = court.walls[0].x + court.walls[0].width;
    const right = court.walls[1].x - size;
    const sweeps = [
      [100, 400],
      [400, 100],
      [0, 300],
      [right, 160],
    ];
    for (const [x, from] of sweeps) {
      let bounces = 0;
      for (let depth = 0; depth < 20; depth++) {
        const ballX = Math.max(x, left);
        const run = shot(mode, [ballX, paddleTop - size - 2 + depth, ballX < 200 ? 1 : -1, 5.4], {
          level,
        });
        run.feed("point", from);
        run.feed("point", x);
        tick(run, 3);
        const [ball] = run.state.balls;
        // A bounce off a wall turns the ball away from the wall, and one off the paddle does not.
        const offPaddle = run.heard.filter(({ x, dx }) => !(dx > 0 ? x === left : x === right));
        expect(offPaddle.length).toBeLessThanOrEqual(1);
        expect(ball.dy < 0 ? ball.y + size <= paddleTop : ball.y + size / 2 > paddleTop).toBe(true);
        expect(ballFaults(run.state, court)).toEqual([]);
        if (ball.dy < 0) bounces++;
      }
      expect([bounces > 0, bounces < 20]).toEqual([true, true]);
    }
  });

  test("1,000 shots at top speed get through neither a row of bricks, a wall nor the paddle", () => {
    const { bricks } = runOf(mode, { level }).state;
    const row = brickBox(bricks, bricks.cells.findIndex(Boolean));
    const shots = fc.noBias(
      fc.tuple(fc.integer({ min: 8, max: 444 }), fc.integer({ min: -72, max: 72 }), fc.boolean()),
    );
    fc.assert(
      fc.property(shots, ([x, degrees, rises]) => {
        const angle = (degrees * Math.PI) / 180;
        const [dx, dy] = [
          Math.sin(angle) * topSpeed,
          Math.cos(angle) * topSpeed * (rises ? -1 : 1),
        ];
        const run = shot(mode, [x, rises ? row.y + row.height + 3 : paddleTop - size - 3, dx, dy], {
          level,
        });
        const [ball] = run.state.balls;
        hurry(run.state);
        run.feed("point", x);
        let hasTurned = false;
        for (let count = 0; count < 4; count++) {
          tick(run);
          hasTurned ||= ball.dy * dy < 0;
          expect(ballFaults(run.state, court)).toEqual([]);
        }
        // The swarm leaves a lane beside its map.
        const mayMiss = rises && name === "swarm" && x < row.x;
        expect(hasTurned || mayMiss).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });

  test("a side face flips only the horizontal direction", () => {
    const box = brickBox(runOf(mode, { level }).state.bricks, pair);
    const run = shot(mode, [box.x - size - 1, box.y, 5, -2], { level });
    tick(run);
    expect([signs(run), strikes(run).length]).toEqual([[-1, -1], 1]);
  });

  test("a seam flips the vertical direction once, and one brick is hit once", () => {
    const box = brickBox(runOf(mode, { level }).state.bricks, pair + 1);
    const run = shot(mode, [box.x - size / 2, box.y + box.height + 2, 0.5, -5.5], { level });
    tick(run, 3);
    expect([signs(run), strikes(run).length]).toEqual([[1, 1], 1]);
    expect(degreesFromHorizontal(run.state.balls[0])).toBeGreaterThan(80);
  });

  test.each(mode.rules.speeds)(
    "at %s speed, a run's inputs lead to the same state again, drawn or not",
    async (speed) => {
      const setup = { stage: 16, seed: 5, speed };
      const played = playBot(runOf(mode, setup), await loadBot(game, name), 12 * SECOND);
      const again = runOf(mode, setup);
      const pen = { alpha: 1, fill() {}, tile() {}, icon() {} };
      for (const { at, kind, x, y } of played.inputs) {
        again.advance(at);
        mode.view.actors(pen, again.state, { now: at + 2, pointer: { x: 9, y: 0 } });
        expect(again.feed(kind, x, y)).toBe(true);
      }
      again.advance(played.state.time);
      expect(played.state.score).toBeGreaterThan(0);
      expect(again.state).toEqual(played.state);
    },
  );
});
