import fc from "fast-check";
import { expect, test } from "vitest";
import { classic as blocks } from "../../src/games/blocks/classic.ts";
import { classic as breakout } from "../../src/games/breakout/classic.ts";
import { brickBox } from "../../src/games/bricks/state.ts";
import { shot } from "../support/bricks.ts";
import { tick } from "../support/runs.ts";

/** Overlap worked out afresh, so that the test does not lean on the code that it checks. */
const overlaps = (a, b, slack = 0) =>
  a.x + slack < b.x + b.width &&
  b.x + slack < a.x + a.width &&
  a.y + slack < b.y + b.height &&
  b.y + slack < a.y + a.height;

const standing = ({ bricks }) =>
  bricks.cells.flatMap((hits, index) => (hits ? [brickBox(bricks, index)] : []));

const maps = fc
  .tuple(fc.integer({ min: 1, max: 23 }), fc.integer({ min: 1, max: 70 }), fc.nat())
  .map(([columns, rows, bits]) =>
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) =>
        Number(((bits >> ((row * 7 + column * 3) % 28)) & 7) === 0 || row + column === 0),
      ).join(""),
    ).join("|"),
  );

const GAMES = [
  {
    name: "Breakout",
    mode: breakout,
    room: { left: 16, right: 401, top: 16, bottom: 270 },
    across: [2, 4, 8, 11, 15],
    down: 8,
    layout: fc.subarray([...Array(40).keys()], { minLength: 2 }).map((keep) => ({ keep })),
  },
  {
    name: "the block breaker",
    mode: blocks,
    room: { left: 0, right: 685, top: 0, bottom: 465 },
    across: [5],
    down: 5,
    layout: maps.map((level) => ({ level })),
  },
];

for (const { name, mode, room, across, down, layout } of GAMES) {
  test.each(mode.rules.speeds)(
    `10,000 shots in ${name} at %s speed pass through nothing and rest in nothing`,
    (speed) => {
      const signed = (values) => fc.constantFrom(...values.flatMap((value) => [value, -value]));
      const balls = fc.noBias(
        fc.tuple(
          fc.integer({ min: room.left, max: room.right }),
          fc.integer({ min: room.top, max: room.bottom }),
          signed(across),
          signed([down]),
        ),
      );
      let strikes = 0;
      fc.assert(
        fc.property(balls, layout, (start, bricks) => {
          const run = shot(mode, start, { ...bricks, speed });
          const { state } = run;
          const [ball] = state.balls;
          const near = { x: ball.x - 130, y: ball.y - 70, width: 280, height: 160 };
          fc.pre(!standing(state).some((box) => overlaps(ball, box)));

          for (
            let ticks = 0;
            ticks < 8 && state.status === "playing" && state.balls.length;
            ticks++
          ) {
            const solids = standing(state).filter((box) => overlaps(near, box));
            const from = { ...ball };
            run.heard.length = 0;
            tick(run);
            // Until its first bounce the ball flies straight, so that stretch must be clear.
            const bounced = run.heard.some(({ kind }) => kind !== "crash");
            for (let part = 0.1; part < 1 && !bounced; part += 0.1) {
              const between = { ...from, x: from.x + from.dx * part, y: from.y + from.dy * part };
              if (solids.some((box) => overlaps(between, box, 1e-6))) return false;
              const meetsPaddle = from.dy > 0 && between.y + between.height / 2 < state.paddle.y;
              if (meetsPaddle && overlaps(between, state.paddle, 1e-6)) return false;
            }
            if (standing(state).some((box) => overlaps(ball, box))) return false;
            if (ball.x < room.left || ball.x > room.right || ball.y < room.top) return false;
            if (Math.abs(ball.dy) !== down || !across.includes(Math.abs(ball.dx))) return false;
          }
          strikes += state.score;
          return true;
        }),
        { numRuns: 10_000 },
      );
      expect(strikes).toBeGreaterThan(1000);
    },
  );

  test(`in ${name}, a paddle swept into a falling ball bounces it at most once`, () => {
    let bounces = 0;
    for (const [x, side] of [
      [200, -1],
      [200, 1],
      [room.left, 1],
      [room.right, -1],
    ]) {
      for (let height = 0; height < 20; height++) {
        const run = shot(mode, [x, 0, -side * across[0], down]);
        const { paddle, balls } = run.state;
        const [ball] = balls;
        ball.y = paddle.y - ball.height * 1.25 + (height * ball.height) / 16;
        const hadPassed = ball.y + ball.height / 2 > paddle.y;
        paddle.x = side > 0 ? x + ball.width : x - paddle.width;
        run.feed("point", x);
        tick(run);
        const hasBounced = ball.dy < 0;
        if (hasBounced) expect([overlaps(ball, paddle), hadPassed]).toEqual([false, false]);
        tick(run, 3);
        if (hasBounced) expect(ball.dy).toBeLessThan(0);
        expect(ball.x >= room.left && ball.x <= room.right).toBe(true);
        bounces += Number(hasBounced);
      }
    }
    expect(bounces).toBeGreaterThan(20);
  });
}
