import fc from "fast-check";
import { expect, test } from "vitest";
import { toMilliseconds } from "../../src/core/time.ts";
import { classic } from "../../src/games/snake/classic.ts";
import { pickFreeCell } from "../../src/games/snake/rules.ts";
import { runOf, started, tick } from "../support/runs.ts";

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
const cell = (column, row, columns = 15) => row * columns + column;

/** Steers round a tour of every cell: along the rows, and back up column 0. Needs an even row count. */
function tour(run) {
  const { state } = run;
  const { columns, rows } = state;
  while (state.status === "playing") {
    const column = state.body[0] % columns;
    const row = Math.floor(state.body[0] / columns);
    let way =
      row % 2
        ? column > 1 || row === rows - 1
          ? LEFT
          : DOWN
        : column < columns - 1
          ? RIGHT
          : DOWN;
    if (column === 0 && row > 0) way = UP;
    if (!run.feed("turn", way)) tick(run);
  }
}

test("the snake waits on (6..8, 5), heading right", () => {
  const run = runOf(classic);
  run.advance(9000);
  expect(run.state).toMatchObject({
    status: "ready",
    time: 0,
    score: 3,
    heading: RIGHT,
    body: [cell(8, 5), cell(7, 5), cell(6, 5)],
  });
});

test.each([
  ["slow", 3150],
  ["normal", 2100],
  ["fast", 1400],
  ["fastest", 1050],
])(
  "with no turn at %s speed it dies on step 7, at %i ms, and time stops there",
  (speed, milliseconds) => {
    const run = started(classic, { speed });
    tick(run, 6);
    expect(run.state.status).toBe("playing");
    run.advance(90_000);
    expect([run.state.status, toMilliseconds(run.state.time)]).toEqual(["lost", milliseconds]);
    expect(run.feed("turn", UP)).toBe(false);
  },
);

test("only a right angle turns; it steps at once and restarts the timer", () => {
  const run = started(classic);
  run.advance(40);
  expect([run.feed("turn", LEFT), run.feed("turn", RIGHT)]).toEqual([false, false]);
  run.feed("turn", UP);
  run.feed("turn", LEFT);
  expect(run.state).toMatchObject({ status: "playing", due: 130 });
  expect(run.state.body.slice(0, 3)).toEqual([cell(7, 4), cell(8, 4), cell(8, 5)]);
});

test("the tail's cell ends the game too", () => {
  const run = started(classic);
  Object.assign(run.state, { body: [cell(8, 5), cell(7, 5), cell(7, 4), cell(8, 4)], food: 0 });
  run.feed("turn", UP);
  expect(run.state.status).toBe("lost");
});

test("filling all 180 cells wins, with no hang", () => {
  const run = started(classic);
  run.feed("turn", DOWN);
  tour(run);
  expect(run.state).toMatchObject({ status: "won", score: 180, food: null });
});

test("on a 4 × 4 board the last food is scored, and wins on that step", () => {
  const run = started(classic);
  Object.assign(run.state, { columns: 4, rows: 4, body: [2, 1, 0], food: 3 });
  tour(run);
  expect(run.state).toMatchObject({ status: "won", score: 16 });
  expect(run.heard.at(-1)).toMatchObject({ kind: "gain", time: run.state.time });
});

test("food lands only on free cells, each as likely as the others", () => {
  const free = [7, 42, 99];
  const taken = [...Array(100).keys()].filter((each) => !free.includes(each));
  const picks = Array.from({ length: 3000 }, (_, seed) => pickFreeCell({ seed }, 100, taken));
  expect(new Set(picks)).toEqual(new Set(free));
  for (const each of free)
    expect(Math.abs(picks.filter((pick) => pick === each).length - 1000)).toBeLessThan(100);
});

test("whatever is pressed, the body never overlaps itself or the food", () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.nat(5), { minLength: 30, maxLength: 200 }),
      (seed, presses) => {
        const run = started(classic, { seed });
        for (const press of presses) {
          if (press < 4) run.feed("turn", press);
          else tick(run);
          const { body, food, score } = run.state;
          expect(new Set([...body, food]).size).toBe(score + 1);
        }
      },
    ),
  );
});
