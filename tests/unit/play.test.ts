import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Run } from "../../src/core/run.ts";
import { toMilliseconds } from "../../src/core/time.ts";
import { GAME_NAMES } from "../../src/games/list.ts";
import { loadMode } from "../../src/games/load.ts";
import { distanceToSegment, thin } from "../../src/shell/controls/thin.ts";
import { createPlay } from "../../src/shell/play.ts";
import { runOf } from "../support/runs.ts";

afterEach(() => vi.restoreAllMocks());

/** Live play under a wall clock that the test moves. */
function live(mode, setup) {
  const wall = { now: 1000 };
  vi.spyOn(performance, "now").mockImplementation(() => wall.now);
  const play = createPlay(runOf(mode, setup));
  play.send("start");
  return { play, wall };
}

const axis = fc.integer({ min: -1, max: 1 });
const place = fc.integer({ min: 60, max: 400 });
const moves = fc.oneof(
  fc.tuple(fc.constantFrom("point", "press"), place, place),
  fc.tuple(fc.constant("steer"), axis, axis),
  fc.tuple(fc.constantFrom("turn", "speed"), fc.nat(3)),
  fc.tuple(fc.constantFrom("act", "release")),
);

for (const name of GAME_NAMES) {
  test(`${name}: the kept set-up and inputs give the same end state, which is plain JSON`, async () => {
    const mode = await loadMode(name);
    fc.assert(
      fc.property(
        fc.nat(),
        fc.array(fc.tuple(fc.nat(120), moves), { minLength: 20, maxLength: 80 }),
        (seed, script) => {
          const { play, wall } = live(mode, { seed });
          for (const [wait, move] of script) {
            wall.now += wait;
            play.send(...move);
          }
          const { setup, inputs, state } = JSON.parse(JSON.stringify(play.run));
          const again = new Run(mode.rules, setup);
          for (const { at, kind, x, y } of inputs) {
            again.advance(at);
            expect(again.feed(kind, x, y)).toBe(true);
          }
          again.advance(state.time);
          expect(again.state).toEqual(play.run.state);
          expect(state).toEqual(play.run.state);
        },
      ),
    );
  });

  test(`${name} runs at the same speed at 30, 60, 120, 144 and 240 frames a second`, async () => {
    const mode = await loadMode(name);
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...mode.rules.speeds), (seed, speed) => {
        const [first, ...others] = [30, 60, 120, 144, 240].map((rate) => {
          const { play, wall } = live(mode, { seed, speed });
          play.send("act");
          for (let frame = 1; frame <= rate * 10; frame++) {
            // Half a millisecond more keeps the last frame clear of rounding at the ten-second mark.
            wall.now = 1000.5 + (frame * 1000) / rate;
            play.catchUp();
          }
          return play.run.state;
        });
        expect(first.status === "lost" || toMilliseconds(first.time) === 10_000).toBe(true);
        for (const state of others) expect(state).toEqual(first);
      }),
      { numRuns: 5 },
    );
  });
}

test.each(["breakout", "blocks", "escape", "maze"])(
  "a 5 s gap advances %s by at most 250 ms",
  async (name) => {
    const { play, wall } = live(await loadMode(name), { speed: "slow" });
    wall.now += 5000;
    play.catchUp();
    expect(toMilliseconds(play.run.state.time)).toBeGreaterThan(0);
    expect(toMilliseconds(play.run.state.time)).toBeLessThanOrEqual(250);
  },
);

test("thinning keeps a path within a pixel, and a straight line becomes its end", () => {
  const point = fc.record({ x: fc.nat(40), y: fc.nat(40) });
  fc.assert(
    fc.property(point, fc.array(point, { minLength: 1, maxLength: 30 }), (from, path) => {
      const kept = [from, ...thin(from, path)];
      expect(kept.at(-1)).toBe(path.at(-1));
      for (const each of path) {
        expect(
          Math.min(...kept.slice(1).map((to, index) => distanceToSegment(each, kept[index], to))),
        ).toBeLessThanOrEqual(1);
      }
    }),
  );
  const line = Array.from({ length: 17 }, (_, x) => ({ x, y: Math.round(x / 3) }));
  expect(thin(line[0], line)).toEqual([line[16]]);
});
