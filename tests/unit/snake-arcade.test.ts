import fc from "fast-check";
import { expect, test } from "vitest";
import { playBot } from "../../src/core/bot.ts";
import { SetupError, SPEEDS } from "../../src/core/setup.ts";
import { SECOND } from "../../src/core/time.ts";
import { ahead, flood, NOWHERE, opposite, WAYS } from "../../src/games/snake/arcade/board.ts";
import { createBot } from "../../src/games/snake/arcade/bot.ts";
import { BOARDS, MODIFIERS, readModifiers } from "../../src/games/snake/arcade/choices.ts";
import { cellsOf } from "../../src/games/snake/arcade/garden.ts";
import { WALL } from "../../src/games/snake/arcade/level.ts";
import { mode } from "../../src/games/snake/arcade/mode.ts";
import { GRACE } from "../../src/games/snake/arcade/rules.ts";
import { runOf, started, tick } from "../support/runs.ts";

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
const STAGES = mode.rules.levels.map((_, index) => index + 1);
const bodyOf = ({ state }) => cellsOf(state.snakes[0].body);
const placeOf = (run) => {
  const [head] = bodyOf(run);
  return [head % run.state.board.columns, Math.floor(head / run.state.board.columns)];
};
const plant = (cell) => ({ cell, born: 0, way: 0, rolledAt: null });

/** A run that has set off to the right from (3, 5), with its apple out of the way. */
function underWay(setup = {}) {
  const run = started(mode, { modifiers: "none", board: "small", ...setup });
  run.state.apples = [plant(0)];
  run.feed("turn", RIGHT);
  return run;
}

/** Lets the bot play until it has `apples`, or the run ends. */
function eat(run, apples) {
  const bot = createBot();
  const { state } = run;
  do playBot(run, bot, state.time + SECOND);
  while (state.status === "playing" && state.score < apples && state.time < 300 * SECOND);
  return state;
}

test("the bot finds its apple on a board of over 65,536 cells", () => {
  const floor = `${".".repeat(300)}|`;
  const run = started(mode, { level: floor.repeat(299) + floor.replace("...", "..>") });
  run.state.apples = [plant(297 * 300 + 9)];
  expect(eat(run, 1).score).toBe(1);
});

test("modifiers are read in any case, order and separator, and a bad one is named", () => {
  fc.assert(
    fc.property(
      fc.shuffledSubarray([...MODIFIERS], { minLength: 1 }),
      fc.constantFrom(" ", ",", " , ", ";", "+", "|", "\n", "/", "-"),
      (chosen, separator) => {
        expect(readModifiers(chosen.join(separator).toUpperCase())).toEqual(
          MODIFIERS.filter((each) => chosen.includes(each)),
        );
      },
    ),
  );
  expect(readModifiers()).toEqual(["walls"]);
  expect(readModifiers("None")).toEqual([]);
  expect(() => runOf(mode, { modifiers: "wrap, frog" })).toThrow(SetupError);
  expect(() => runOf(mode, { modifiers: "wrap, frog" })).toThrow(
    /modifier "frog". Use wrap, walls/,
  );
  expect(() => runOf(mode, { board: "huge" })).toThrow(/board "huge". Use small, medium, large/);
});

test.each([
  ["small", 13, 11],
  [" Medium", 17, 15],
  [undefined, 17, 15],
  ["LARGE", 21, 19],
])("the %s board is %i × %i", (board, columns, rows) => {
  expect(runOf(mode, { board }).state.board).toMatchObject({ columns, rows });
});

test("two turns within one step make a U-turn, and a reversal is ignored", () => {
  const run = underWay();
  expect(run.feed("turn", LEFT)).toBe(false);
  expect([run.feed("turn", UP), run.feed("turn", LEFT)]).toEqual([true, true]);
  expect(placeOf(run)).toEqual([4, 5]);
  tick(run, 2);
  expect([run.state.status, ...placeOf(run)]).toEqual(["playing", 3, 4]);
});

test("a turn that is less than 100 ms late still saves the snake", () => {
  const [late, tooLate] = [GRACE - 1, GRACE].map((delay) => {
    const run = underWay();
    run.advance(run.state.stepLength * 9 + delay);
    run.feed("turn", DOWN);
    return [run.state.status, ...placeOf(run)];
  });
  expect(late).toEqual(["playing", 12, 6]);
  expect(tooLate).toEqual(["lost", 12, 5]);
});

test("wrap leads over the edge", () => {
  const run = underWay({ modifiers: "wrap" });
  tick(run, 9);
  expect(placeOf(run)).toEqual([0, 5]);
});

test("a given level sets the size, and its portals lead out of their twins", () => {
  const run = underWay({ level: "..>A..#|.......|..A....|", board: "large" });
  expect(run.state.board).toMatchObject({ columns: 7, rows: 3 });
  expect(placeOf(run)).toEqual([3, 2]);
});

test("a toadstool costs three apples, and is fatal with fewer", () => {
  const [fed, hungry] = [3, 2].map((count) => {
    const run = underWay();
    const [head] = bodyOf(run);
    run.state.apples.push(...[1, 2, 3].slice(0, count).map((step) => plant(head + step)));
    tick(run, 4);
    run.state.toadstools = [plant(head + 5)];
    tick(run, 2);
    return [run.state.status, run.state.score, bodyOf(run).length];
  });
  expect(fed).toEqual(["playing", 0, 3]);
  expect(hungry).toEqual(["lost", 2, 5]);
});

test("feast, moving, poison, portals and rising each do what they say", () => {
  const first = (modifiers) => runOf(mode, { modifiers }).state;
  expect(first("none")).toMatchObject({ apples: [{}], toadstools: [], board: { portals: [] } });
  expect(first("feast").apples).toHaveLength(5);
  expect(first("poison").toadstools).toHaveLength(4);
  expect(first("portals").board.portals).toHaveLength(2);

  const rolling = started(mode, { modifiers: "moving" });
  tick(rolling, 9);
  expect(cellsOf(rolling.state.apples)).not.toEqual(cellsOf(first("moving").apples));
  expect(eat(runOf(mode, { modifiers: "none" }), 31).stepLength).toBe(45);
  expect(eat(runOf(mode, { modifiers: "rising" }), 31).stepLength).toBe(23);
});

test("food keeps out of sealed rooms and blind alleys, and comes everywhere else", () => {
  const level = "..>.#..|....#..|#.#####|#.#####|";
  const seen = new Set();
  for (let seed = 0; seed < 200; seed++)
    seen.add(runOf(mode, { level, seed }).state.apples[0].cell);
  expect([...seen].sort((a, b) => a - b)).toEqual([3, 7, 8, 9, 10]);
});

test("filling an open board wins, with every apple scored", () => {
  // With wrap, three steps right and one down go round every cell.
  const run = started(mode, { modifiers: "wrap", level: "..>.|....|....|....|" });
  run.state.goal = null;
  for (let step = 0; run.state.status === "playing" && step < 1000; step++) {
    run.feed("turn", step % 4 === 3 ? DOWN : RIGHT);
    if (step) tick(run);
  }
  expect(run.state).toMatchObject({ status: "won", score: 13, apples: [] });
  expect(bodyOf(run)).toHaveLength(16);
});

test.each(BOARDS)("on the %s board, the bot clears all 15 levels", (board) => {
  expect(STAGES).toHaveLength(15);
  for (const stage of STAGES) {
    const run = runOf(mode, { stage, board });
    expect(eat(run, Infinity), `level ${stage}`).toMatchObject({ status: "won", score: 9 + stage });
    expect(mode.rules.carry(run.state, run.setup)).toEqual({ stage: stage + 1 });
    expect(mode.texts[`stage-${stage}`]).toMatch(/\w/);
  }
});

test("no shipped level has a sealed cell, or a portal that opens onto a wall", () => {
  for (const board of BOARDS) {
    for (const stage of STAGES) {
      const run = runOf(mode, { stage, board });
      const { cells, portals, columns } = run.state.board;
      const floor = cells.filter((kind) => kind !== WALL).length - portals.length * 2;
      expect(flood(run.state.board, bodyOf(run)[0]).size).toBe(floor);
      for (const cell of portals.flat()) {
        expect([-columns, -1, 1, columns].map((step) => cells[cell + step])).toEqual([0, 0, 0, 0]);
      }
    }
  }
});

test("over 1,000 seeds and all 256 mixes, an idle snake lives two seconds and the bot wins", () => {
  const failures = [];
  for (let seed = 0; seed < 1000; seed++) {
    const setup = {
      seed,
      stage: (seed % 15) + 1,
      board: BOARDS[Math.floor(seed / 15) % 3],
      modifiers: MODIFIERS.filter((_, bit) => (seed >> bit) & 1).join(" "),
    };
    const idle = started(mode, { ...setup, speed: "fastest" });
    idle.advance(2 * SECOND);
    // An open board has no goal short of filling it, so ten apples stand for one.
    const apples = idle.state.goal ?? 10;
    const { score } = eat(runOf(mode, setup), apples);
    if (idle.state.status !== "playing" || score < apples) failures.push(setup);
  }
  expect(failures).toEqual([]);
});

/** The invariants that a state breaks. */
function faultsOf({ board, snakes, apples, toadstools, score, status, due, time }) {
  const { body } = snakes[0];
  const things = [...cellsOf([...body, ...toadstools]), ...board.portals.flat()];
  const waiting = cellsOf(apples).filter((cell) => cell !== body[0].cell);
  const plants = [...cellsOf(toadstools).filter((cell) => cell !== body[0].cell), ...waiting];
  const all = [...cellsOf(body), ...plants, ...board.portals.flat()];
  const reachable = flood(board, body[0].cell, new Set(cellsOf(toadstools)));
  const isSwallowing = waiting.length < apples.length;
  return Object.entries({
    "nothing shares a cell": new Set(all).size === all.length,
    "all is on the floor": [...things, ...waiting].every((cell) => board.cells[cell] === 0),
    "the body is joined": body
      .slice(1)
      .every(({ cell }, index) => ahead(board, cell, body[index].way) === body[index].cell),
    "length follows the score": body.length === 3 + score + Number(isSwallowing),
    "there is food": apples.length > 0 || status === "won",
    "food is reachable": waiting.every((cell) => reachable.has(cell)),
    "time goes on": status !== "playing" || due > time,
  }).flatMap(([rule, holds]) => (holds ? [] : rule));
}

const PAIRS = MODIFIERS.flatMap((one, index) =>
  MODIFIERS.slice(index + 1).map((other) => `${one} ${other}`),
);

test.each(PAIRS)("%s hold the invariants under good and wild steering", (modifiers) => {
  const setups = fc.record({
    seed: fc.nat(),
    stage: fc.constantFrom(...STAGES),
    board: fc.constantFrom(...BOARDS),
    speed: fc.constantFrom(...SPEEDS),
  });
  const moves = fc.array(fc.option(fc.constantFrom(...WAYS), { freq: 2 }), { minLength: 30 });
  fc.assert(
    fc.property(setups, moves, (setup, wildTurns) => {
      const run = started(mode, { ...setup, modifiers });
      const { state } = run;
      const bot = createBot();
      for (const way of [...Array(120).fill("bot"), ...wildTurns]) {
        if (way === "bot") for (const { x } of bot(state)) run.feed("turn", x);
        else if (way !== null) run.feed("turn", way);
        tick(run);
        expect(faultsOf(state)).toEqual([]);
      }
      const isTwoWay = (next, exit) =>
        next === NOWHERE || ahead(state.board, next, opposite(exit % 4)) === exit >> 2;
      expect(state.board.exits.every(isTwoWay)).toBe(true);

      const again = runOf(mode, run.setup);
      for (const { at, kind, x, y } of run.inputs) {
        again.advance(at);
        again.feed(kind, x, y);
      }
      again.advance(state.time);
      expect(JSON.parse(JSON.stringify(again.state))).toEqual(state);
    }),
    { numRuns: 8 },
  );
});
