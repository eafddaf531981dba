import { expect, test } from "vitest";
import { playBot } from "../../src/core/bot.ts";
import { SECOND } from "../../src/core/time.ts";
import { BOARDS } from "../../src/games/snake/arcade/choices.ts";
import { cellsOf } from "../../src/games/snake/arcade/garden.ts";
import { hatch } from "../../src/games/snake/arcade/snake.ts";
import { createBot } from "../../src/games/snake/duel/bot.ts";
import { mode } from "../../src/games/snake/duel/mode.ts";
import { runOf, started, tick } from "../support/runs.ts";

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];

/** Two people's snakes, face to face on one row with `gap` cells between them. */
function faceOff(gap) {
  const run = started(mode);
  const { state } = run;
  run.feed("turn", LEFT, 1);
  state.snakes = [hatch(state.board, 4, RIGHT), hatch(state.board, 5 + gap, LEFT)];
  return run;
}

test("the start is the same for both, turned half round", () => {
  const { snakes, apples, board } = runOf(mode, { seed: 9 }).state;
  const turned = (things) => cellsOf(things).map((cell) => board.cells.length - 1 - cell);
  expect(turned(snakes[0].body)).toEqual(cellsOf(snakes[1].body));
  expect(turned(apples)).toEqual(cellsOf(apples).reverse());
});

test("the bot steers the second snake until its player presses a key", () => {
  const alone = started(mode);
  alone.advance(120 * SECOND);
  expect(alone.state).toMatchObject({ status: "lost", wins: [0, 3], hasBot: true });

  const pair = started(mode);
  expect(pair.feed("turn", UP, 1)).toBe(true);
  pair.advance(3 * SECOND);
  expect(pair.state).toMatchObject({ wins: [1, 0], score: 10, hasBot: false });
});

test("while the snakes wait, the last key aims the first step", () => {
  const run = started(mode);
  for (const way of [UP, DOWN]) run.feed("turn", way);
  tick(run);
  expect(run.state.snakes[0].body[0].way).toBe(DOWN);
});

test.each([0, 1])("head on across %i cells, equals draw and the longer wins", (gap) => {
  const equals = faceOff(gap);
  tick(equals);
  expect(equals.state).toMatchObject({ wins: [0, 0], isRoundOver: true });

  const unequal = faceOff(gap);
  const { body } = unequal.state.snakes[1];
  body.push({ ...body[2], cell: body[2].cell + 1 });
  tick(unequal);
  expect(unequal.state.wins).toEqual([0, 1]);
  tick(unequal);
  expect(unequal.state.snakes.map(({ body }) => body.length)).toEqual([3, 3]);
});

test("over 1,000 seeds, nobody crashes in two seconds and the match can be won", () => {
  // The rival answers what it sees, so a player who loses may do better by dawdling at first.
  const wins = (setup, steps) => {
    const run = started(mode, setup);
    tick(run, steps);
    return playBot(run, createBot(), 600 * SECOND).state.status === "won";
  };
  const failures = [];
  for (let seed = 0; seed < 1000; seed++) {
    const setup = { seed, board: BOARDS[seed % 3], speed: "fastest" };
    const idle = started(mode, setup);
    idle.advance(2 * SECOND);
    const isWinnable = [0, 2, 4, 6, 8].some((steps) => wins(setup, steps));
    if (idle.state.isRoundOver || !isWinnable) failures.push(setup);
  }
  expect(failures).toEqual([]);
});
