import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playBot } from "../../src/core/bot.ts";
import { SECOND } from "../../src/core/time.ts";
import { loadBot } from "../../src/games/bots.ts";
import { mode as dark } from "../../src/games/maze/dark/mode.ts";
import { addDoors } from "../../src/games/maze/doors/add-doors.ts";
import { mode as doors } from "../../src/games/maze/doors/mode.ts";
import { mode as endless } from "../../src/games/maze/endless/mode.ts";
import { cellUnder, middleOf } from "../../src/games/maze/rules.ts";
import { mazeOfSize } from "../../src/games/maze/series.ts";
import { runOf, started, tick } from "../support/runs.ts";

const MODES = { endless, dark, doors };
const [UP, RIGHT] = [0, 1];
const SEEDS = Array.from({ length: 1000 }, (_, index) => index + 1);

const play = async (name, setup, seconds = 600) =>
  playBot(runOf(MODES[name], setup), await loadBot("maze", name), seconds * SECOND);

function pointAt(run, cell) {
  const { x, y } = middleOf(run.state, cell);
  run.feed("point", x, y);
}

/** The shapes that a view's actors draw now. */
function drawn({ view }, { state }) {
  const shapes = [];
  const note = (shape) => (box, color) => shapes.push({ shape, color, ...box });
  const pen = { alpha: 1, fill: note("fill"), tile: note("tile"), icon: note("icon") };
  view.actors(pen, state, { now: state.time });
  return shapes;
}

describe.each(["dark", "doors"])("%s", (name) => {
  test.each(["slow", "normal"])("a bot clears every level at %s speed", async (speed) => {
    expect(new Set(MODES[name].rules.levels).size).toBe(12);
    for (let stage = 1; stage <= 12; stage++) {
      expect((await play(name, { stage, speed })).state.status, `stage ${stage}`).toBe("won");
    }
  });
});

test.each([
  ["endless", (seed) => ({ seed, stage: 1 + (seed % 6) })],
  ["dark", (seed) => ({ level: mazeOfSize(3 + (seed % 3), 0.75, seed) })],
  ["doors", (seed) => ({ level: addDoors(mazeOfSize(3 + (seed % 3), 0.75, seed), 4) })],
])("over 1,000 seeds, %s can be won and spares a player who waits", async (name, setupOf) => {
  for (const seed of SEEDS) {
    const waiting = started(MODES[name], setupOf(seed));
    waiting.advance(4 * SECOND);
    const { status } = (await play(name, setupOf(seed))).state;
    expect([seed, waiting.state.status, status]).toEqual([seed, "playing", "won"]);
  }
});

describe("endless", () => {
  test("mazes grow to 96 by 72 and keep their shape, and go on from there", async () => {
    const states = [1, 2, 3, 10, 40, 5000].map((stage) => runOf(endless, { stage }).state);
    expect(states.map(({ columns }) => columns)).toEqual([12, 16, 20, 36, 96, 96]);
    expect(states.every(({ columns, rows }) => columns * 3 === rows * 4)).toBe(true);
    expect(states[4].cells).not.toEqual(states[5].cells);
    expect((await play("endless", { stage: 5000 }, 3600)).state.score).toBe(500_000);
  });

  test("the score says how far the player got", async () => {
    expect(runOf(endless, { stage: 3 }).state.score).toBe(200);
    const { score } = (await play("endless", { stage: 3 }, 3)).state;
    expect(score).toBeGreaterThan(200);
    expect(score).toBeLessThan(300);
    expect((await play("endless", { stage: 3 })).state.score).toBe(300);
  });

  test("a failure keeps the maze, the third costs a stage, and a win gains one", () => {
    const after = (status, stage, failures) =>
      endless.rules.carry({ status }, { seed: 9, stage, failures });
    expect(after("lost", 4, 1)).toEqual({ seed: 9, stage: 4, failures: 2 });
    expect(after("lost", 4, 2)).toEqual({ seed: 9, stage: 3, failures: 3 });
    expect(after("lost", 1, 2).stage).toBe(1);
    expect(after("won", 4, 2)).toEqual({ seed: 9, stage: 5, failures: 0 });
  });
});

test("dark draws walls only near the marker", () => {
  const run = runOf(dark, { stage: 12 });
  const { marker, side } = run.state;
  const walls = drawn(dark, run).filter(({ color }) => color === "wall");
  expect(walls.length).toBeGreaterThan(5);
  for (const { x, y } of walls) {
    expect(Math.max(Math.abs(x - marker.x), Math.abs(y - marker.y))).toBeLessThan(4 * side);
  }
});

describe("doors", () => {
  test("a shut door is a wall, even to a fast hand", () => {
    const run = started(doors, { level: "01510|" });
    pointAt(run, 0);
    pointAt(run, 4);
    expect([run.state.status, cellUnder(run.state, run.state.marker) < 3]).toEqual(["lost", true]);
  });

  test("the keys pass an open door", () => {
    const run = started(doors, { level: "01410|" });
    run.feed("turn", RIGHT);
    run.advance(1.2 * SECOND);
    expect(run.state.status).toBe("won");
  });

  test("a door shuts on a marker that lingers in it", () => {
    const run = started(doors, { level: "01410|" });
    pointAt(run, 0);
    pointAt(run, 2);
    run.advance(5 * SECOND);
    expect(run.state).toMatchObject({ status: "lost", score: 1500 });
    expect(run.heard.at(-1).kind).toBe("crash");
  });

  test.each([
    ["normal", "040|", 0.6],
    ["normal", "050|", 0.6],
    ["slow", "040|", 0.9],
    ["slow", "050|", 0.9],
  ])("at %s speed the door in %s warns for %d s before each shutting", (speed, level, seconds) => {
    const run = started(doors, { level, speed });
    const warnings = [];
    let warnedAt = null;
    while (warnings.length < 5 && run.state.time < 60 * SECOND) {
      const wasOpen = run.state.cells[1] < 3;
      const isWarning = drawn(doors, run).some(({ shape }) => shape === "icon");
      warnedAt = isWarning ? (warnedAt ?? run.state.time) : null;
      tick(run);
      if (wasOpen && run.state.cells[1] > 3) warnings.push(run.state.time - (warnedAt ?? Infinity));
    }
    expect(warnings).toEqual(Array(5).fill(seconds * SECOND));
  });

  test("any row of doors can be passed, so the solver may count them as path", async () => {
    const corridor = fc.array(fc.constantFrom("1", "4", "5"), { minLength: 1, maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(corridor, async (cells) => {
        const run = await play("doors", { level: `0${cells.join("")}0|` });
        expect(run.state.status).toBe("won");
      }),
    );
  });

  test("a wall is still a wall", () => {
    const run = started(doors, { level: "333|010|" });
    run.feed("turn", RIGHT);
    run.feed("turn", UP);
    expect(run.state.status).toBe("lost");
  });
});
