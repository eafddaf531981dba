import fc from "fast-check";
import { expect, test } from "vitest";
import { SECOND } from "../../src/core/time.ts";
import { classic } from "../../src/games/maze/classic.ts";
import { levels } from "../../src/games/maze/levels.ts";
import { readLevel } from "../../src/levels/index.ts";
import { runOf } from "../support/runs.ts";

const EXAMPLE = "3033|3113|3303|";
const ROUTE = [
  [1.5, 0.5],
  [1.5, 1.5],
  [2.5, 1.5],
  [2.5, 2.5],
];

/** Moves the pointer through points given in cells. */
function through(points, run = runOf(classic, { level: EXAMPLE })) {
  const { side } = run.state;
  for (const [x, y] of points) run.feed("point", Math.floor(x * side), Math.floor(y * side));
  return run;
}

test("the example's cells in order win, and so do the same cells backwards", () => {
  expect(through(ROUTE).state.status).toBe("won");
  expect(through(ROUTE.toReversed()).state.status).toBe("won");
});

test("one straight move across the wall at (1, 2) fails there", () => {
  const { status, marker, side } = through([
    [1.1, 0.1],
    [2.1, 2.9],
  ]).state;
  expect([status, Math.floor(marker.x / side), Math.round(marker.y / side)]).toEqual([
    "lost",
    1,
    2,
  ]);
});

test("wiggling wins nothing", () => {
  const wiggle = Array.from({ length: 50 }, (_, step) => ROUTE[step % 2]);
  expect(through(wiggle).state.status).toBe("playing");
});

test("squeezing between two walls that meet at a corner fails", () => {
  const run = runOf(classic, { level: "013|331|330|" });
  const { side } = run.state;
  through(
    [
      [0.5, 0.5],
      [1.5, 0.5],
    ],
    run,
  );
  run.feed("point", 2 * side - 1, side - 1);
  run.feed("point", 2 * side, side);
  expect(run.state.status).toBe("lost");
});

test("leaving the grid fails, but costs nothing before the path is entered", () => {
  expect(
    through([
      [1.5, 0.5],
      [1.5, -1],
    ]).state.status,
  ).toBe("ready");
  expect(
    through([
      [1.5, 0.5],
      [0.5, 0.5],
    ]).state.status,
  ).toBe("ready");
  expect(
    through([
      [1.5, 0.5],
      [1.5, 1.5],
      [1.5, -1],
    ]).state.status,
  ).toBe("lost");
});

test("one swipe over many walls is one failure", () => {
  const run = through([
    [1.5, 0.5],
    [1.5, 1.5],
    [0.5, 1.5],
    [1.5, 1.5],
    [3.5, 1.5],
    [2.5, 2.5],
  ]);
  expect(run.inputs).toHaveLength(3);
  expect(classic.rules.carry(run.state, run.setup)).toEqual({ stage: 1, failures: 1 });
});

test("a pointer that was let go is taken up again only at the marker", () => {
  const run = through(ROUTE.slice(0, 2));
  run.feed("release");
  expect(through([ROUTE[3], ROUTE[2], ROUTE[3]], run).state.status).toBe("playing");
  expect(through(ROUTE.slice(1), run).state.status).toBe("won");
});

test("flag cells that share a side are one flag", () => {
  const run = through(
    [
      [0.5, 0.5],
      [1.5, 0.5],
    ],
    runOf(classic, { level: "00110|" }),
  );
  expect(run.state.status).toBe("playing");
  expect(through([[4.5, 0.5]], run).state.status).toBe("won");
});

test("keys move the marker by the same rules, and a held key repeats", () => {
  const run = runOf(classic, { level: "0111110|" });
  run.feed("turn", 1);
  run.advance(5 * SECOND);
  expect(run.state).toMatchObject({ status: "won", score: 1150 });

  const tapped = runOf(classic, { level: EXAMPLE });
  tapped.feed("turn", 2);
  tapped.feed("steer", 0, 0);
  tapped.advance(5 * SECOND);
  expect(tapped.state.status).toBe("playing");
  tapped.feed("turn", 2);
  expect(tapped.state.status).toBe("lost");
});

test("every third failure brings a different maze", () => {
  let setup = { stage: 1 };
  const stages = Array.from({ length: 7 }, () => {
    setup = classic.rules.carry({ status: "lost" }, setup);
    return setup.stage;
  });
  expect(stages).toEqual([1, 1, 2, 2, 2, 3, 3]);
});

test("a level needs no last bar", () => {
  expect(readLevel("3033|3113|3303", "maze")).toBe(EXAMPLE);
});

test("twelve different mazes ship, sound and growing", () => {
  const sizes = levels.map(
    (level) => runOf(classic, { level: readLevel(level, "maze") }).state.cells.length,
  );
  expect(new Set(levels).size).toBe(12);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
});

test("no pointer path skips a wall", () => {
  const seen = new Set();
  const jumps = fc.array(
    fc.tuple(fc.integer({ min: -70, max: 70 }), fc.integer({ min: -70, max: 70 })),
    { maxLength: 12 },
  );
  fc.assert(
    fc.property(fc.constantFrom(...levels), jumps, (level, path) => {
      const run = runOf(classic, { level });
      const { state } = run;
      const { side, columns, rows } = state;
      run.feed("point", state.marker.x, state.marker.y);
      for (const [dx, dy] of path) {
        const from = state.marker;
        if (state.status !== "playing") break;
        const touchesWall = Array.from({ length: 401 }, (_, step) => {
          const column = Math.floor((from.x + 0.5 + (dx * step) / 400) / side);
          const row = Math.floor((from.y + 0.5 + (dy * step) / 400) / side);
          return (
            column < 0 ||
            row < 0 ||
            column >= columns ||
            row >= rows ||
            state.cells[row * columns + column] === 3
          );
        }).includes(true);
        run.feed("point", from.x + dx, from.y + dy);
        seen.add(state.status);
        if (touchesWall) expect(state.status).not.toBe("playing");
      }
    }),
    { numRuns: 5000 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["playing", "lost", "ready"]));
});
