import { expect, test } from "vitest";
import { playBot } from "../../src/core/bot.ts";
import { around, centreOf, inset, overlap } from "../../src/core/geometry.ts";
import { SECOND } from "../../src/core/time.ts";
import { classic } from "../../src/games/escape/classic.ts";
import { mode as collect } from "../../src/games/escape/collect/mode.ts";
import { mode as shuffle } from "../../src/games/escape/shuffle/mode.ts";
import { mode as swarm } from "../../src/games/escape/swarm/mode.ts";
import { escapeText } from "../../src/levels/formats/escape.ts";
import { findSafeSpots } from "../../src/levels/verdicts/escape.ts";
import { runOf, started } from "../support/runs.ts";

const MODES = { shuffle, swarm, collect };
const SEEDS = [...Array(1000).keys()];
const ARENA = inset({ x: 0, y: 0, width: 450, height: 450 }, 50);

/** A run whose square is out of every block's way. */
function watched(mode, setup) {
  const run = started(mode, setup);
  run.state.square.x = -1000;
  return run;
}

/** A run with no blocks, whose square is held by its middle. */
function alone() {
  const run = started(collect);
  run.state.blocks = [];
  run.feed("press", 225, 225);
  return run;
}

function fetch(run, prize) {
  const { x, y } = centreOf(prize);
  run.feed("point", x, y);
}

test.each(Object.keys(MODES))(
  "%s: 1,000 seeds differ, and all spare a still square for 2 s",
  (name) => {
    const runs = SEEDS.map((seed) => started(MODES[name], { seed }));
    expect(new Set(runs.map(({ state }) => escapeText(state.blocks))).size).toBe(1000);
    for (const run of runs) run.advance(2 * SECOND);
    expect(runs.filter(({ state }) => state.status !== "playing")).toEqual([]);
  },
);

test.each(Object.keys(MODES))("%s leaves nowhere to hide", (name) => {
  for (const seed of SEEDS.slice(0, 100)) {
    expect(findSafeSpots(escapeText(runOf(MODES[name], { seed }).state.blocks))).toEqual([]);
  }
});

/** These modes have no end but a crash, so a score stands for a win. The seeds go in four batches. */
const BATCHES = Object.entries({ shuffle: 18_000, swarm: 10_000, collect: 5 }).flatMap((goal) =>
  [0, 250, 500, 750].map((first) => [...goal, first]),
);

test.each(BATCHES)("%s: the bot scores %i on 250 seeds from %i", async (name, goal, first) => {
  const { createBot } = await import(`../../src/games/escape/${name}/bot.ts`);
  const failures = SEEDS.slice(first, first + 250).filter((seed) => {
    const run = started(MODES[name], { seed });
    const { state } = run;
    const bot = createBot();
    while (state.status === "playing" && state.score < goal && state.time < 30 * SECOND) {
      playBot(run, bot, state.time + SECOND);
    }
    return state.status !== "playing" || state.score < goal;
  });
  expect(failures).toEqual([]);
});

test("shuffle plays a given level, by the classic rules", () => {
  const level = escapeText(runOf(classic).state.blocks);
  const [given, original] = [watched(shuffle, { level }), watched(classic)];
  for (const run of [given, original]) run.advance(25 * SECOND);
  expect(given.state).toEqual(original.state);
});

test.each([
  ["normal", 1],
  ["slow", 2],
])("at %s speed, swarm shows each block in the border before it sets off", (speed, slowness) => {
  const run = watched(swarm, { speed });
  const { state } = run;
  const announced = new Map();
  for (let count = 3; state.time < 100 * SECOND * slowness; count = state.blocks.length) {
    run.advance(state.time + 1);
    if (state.coming && !announced.has(state.coming)) {
      announced.set(state.coming, state.time);
      const { x, y } = overlap(state.coming, ARENA);
      expect(Math.min(x, y)).toBeLessThan(0);
    }
    if (state.blocks.length === count) continue;
    const warning = state.time - announced.get(state.blocks.at(-1));
    expect(warning).toBeGreaterThanOrEqual(1.5 * SECOND * slowness);
  }
  expect([announced.size, state.blocks.length, state.move]).toEqual([27, 30, 1]);
});

test("a coin is picked up by a flick right across it, and time scores nothing", () => {
  const run = alone();
  run.state.coin = { ...around({ x: 300, y: 225 }, 13), born: 0 };
  run.feed("point", 370, 225);
  expect(run.state.coins).toBe(1);
  run.state.coin = { ...around({ x: 100, y: 100 }, 13), born: 0 };
  run.advance(SECOND);
  expect(run.state).toMatchObject({ score: 1, clock: SECOND });
});

test("the fifth coin brings a star, which is worth three and lasts three seconds", () => {
  const [quick, slow] = [alone(), alone()];
  for (const run of [quick, slow]) {
    while (run.state.coins < 5) fetch(run, run.state.coin);
    run.advance(3 * SECOND - 1);
  }
  fetch(quick, quick.state.star);
  expect(quick.state.score - quick.state.coins).toBe(3);
  slow.advance(3 * SECOND);
  expect(slow.state).toMatchObject({ star: null, score: 5 });
});

test("in collect, coins raise the pace and time does not", () => {
  const run = alone();
  const paceOf = () => collect.view.readouts(run.state)[0][1];
  run.advance(30 * SECOND);
  expect(paceOf()).toBe(1);
  while (run.state.coins < 8) fetch(run, run.state.coin);
  run.advance(31 * SECOND);
  expect(paceOf()).toBe(2);
});
