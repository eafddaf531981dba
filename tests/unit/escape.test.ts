import fc from "fast-check";
import { expect, test } from "vitest";
import { SECOND, toMilliseconds } from "../../src/core/time.ts";
import { classic } from "../../src/games/escape/classic.ts";
import { runOf, started } from "../support/runs.ts";

const places = ({ state }) => state.blocks.map(({ x, y }) => [x, y]);

/** A run whose square is far away, where nothing can touch it. */
function watched(setup) {
  const run = started(classic, setup);
  Object.assign(run.state.square, { x: 9000, y: 9000 });
  return run;
}

function grabbed() {
  const run = runOf(classic);
  run.feed("press", 225, 225);
  return run;
}

test.each([
  [
    1,
    [
      [260, 72],
      [288, 310],
      [85, 307],
      [87, 81],
    ],
  ],
  [
    10,
    [
      [170, 180],
      [180, 130],
      [220, 190],
      [240, 180],
    ],
  ],
  [
    100,
    [
      [50, 372],
      [180, 90],
      [160, 164],
      [138, 356],
    ],
  ],
])("the blocks after move %i", (moves, expected) => {
  const run = watched();
  run.advance(moves * 24);
  expect(places(run)).toEqual(expected);
  const slow = watched({ speed: "slow" });
  slow.advance(moves * 48);
  expect(places(slow)).toEqual(expected);
});

test("the pace rises at 8, 14, 18, 21 and 23 s", () => {
  const run = watched();
  const movesBy = (seconds) => {
    run.advance(seconds * SECOND);
    return run.state.move - 1;
  };
  expect([8, 14, 18, 21, 23, 24].map(movesBy)).toEqual([100, 200, 300, 400, 500, 600]);
});

test("a block glides evenly through its move", () => {
  const run = watched();
  run.advance(12);
  expect(places(run)[0]).toEqual([265, 66]);
});

test("a square that never moves is hit by block 1 during move 5", () => {
  const run = grabbed();
  run.advance(SECOND);
  const { status, move, blocks, score, time } = run.state;
  expect([status, move]).toEqual(["lost", 5]);
  expect(blocks[1].x < 245 && blocks[1].y < 245).toBe(true);
  // The score is the run's own time, whatever the wall clock did.
  expect(score).toBe(toMilliseconds(time));
});

test("only a grab of the square itself starts, and it keeps its offset", () => {
  const run = runOf(classic);
  expect([run.feed("point", 225, 225), run.feed("press", 200, 225)]).toEqual([false, false]);
  expect(run.state.status).toBe("ready");
  run.feed("press", 210, 240);
  run.feed("point", 215, 230);
  expect(run.state.square).toMatchObject({ x: 210, y: 195 });
});

test("let go, the square stays where it is and can still be hit", () => {
  const run = grabbed();
  run.feed("release");
  expect([run.feed("point", 100, 225), run.feed("press", 100, 225)]).toEqual([false, false]);
  run.advance(10 * SECOND);
  expect(run.state).toMatchObject({ status: "lost", move: 5 });
});

test.each([
  [70, "playing"],
  [69, "lost"],
  [380, "playing"],
  [381, "lost"],
])("a centre at x = %i is %s", (x, status) => {
  const run = grabbed();
  run.feed("point", x, 225);
  expect(run.state.status).toBe(status);
});

test("touching a block's edge is not overlap", () => {
  const run = grabbed();
  run.feed("point", 300, 225);
  run.feed("point", 300, 130);
  expect(run.state.status).toBe("playing");
  run.feed("point", 300, 129);
  expect(run.state.status).toBe("lost");
});

test.each([
  [1, 0],
  [-1, 1],
])("keys (%i, %i) move the square at up to 400 px a second", (x, y) => {
  const run = started(classic);
  run.state.blocks = [];
  run.feed("steer", x, y);
  run.advance(SECOND / 4);
  const speed = Math.hypot(run.state.square.x - 205, run.state.square.y - 205) * 4;
  expect(speed).toBeGreaterThan(398);
  expect(speed).toBeLessThanOrEqual(400);
});

test("no flick takes the square through a block", () => {
  const centre = fc.noBias(fc.integer({ min: 70, max: 380 }));
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat(90), centre, centre, (time, x, y) => {
      const run = grabbed();
      run.advance(time);
      const depthAt = (part) =>
        Math.max(
          ...run.state.blocks.map((block) => {
            const left = 205 + (x - 225) * part;
            const top = 205 + (y - 225) * part;
            return Math.min(
              left + 40 - block.x,
              block.x + block.width - left,
              top + 40 - block.y,
              block.y + block.height - top,
            );
          }),
        );
      const deepest = Math.max(...Array.from({ length: 201 }, (_, step) => depthAt(step / 200)));
      run.feed("point", x, y);
      seen.add(run.state.status);
      // Between the two, the samples are too coarse to say.
      if (deepest > 0) expect(run.state.status).toBe("lost");
      if (deepest < -1) expect(run.state.status).toBe("playing");
    }),
    { numRuns: 3000 },
  );
  expect(seen.size).toBe(2);
});

test("18 s is brilliant", () => {
  const noticeAt = (score) => classic.view.notice({ status: "lost", score });
  expect([17_999, 18_000].map(noticeAt)).toEqual([false, "brilliant"]);
});
