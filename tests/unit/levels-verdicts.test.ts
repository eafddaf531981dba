import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Run } from "../../src/core/run.ts";
import { SECOND } from "../../src/core/time.ts";
import { block } from "../../src/games/escape/blocks.ts";
import { beginWith, rules } from "../../src/games/escape/rules.ts";
import { GAME_NAMES } from "../../src/games/list.ts";
import { levelsOf, loadGame, loadMode } from "../../src/games/load.ts";
import { checkPack, decodeText, judgeLevel, readLevel, readPack } from "../../src/levels/index.ts";
import { expectedOfSamples, MAZE, SAMPLES } from "../support/levels.ts";

test("a maze shows its route, or the fewest walls that are in the way", () => {
  expect(judgeLevel("maze", MAZE)).toEqual({ route: [1, 5, 6, 10] });
  expect(judgeLevel("maze", "03330|11311|").fault).toEqual({ code: "noRoute", cells: [7] });
  expect(judgeLevel("maze", "03|30|").fault.code).toBe("noRoute");
});

describe("bricks", () => {
  const judge = (...rows) =>
    judgeLevel("breakout", readLevel(rows.map((row) => row.padEnd(14, ".")).join("|"), "breakout"));

  test("behind walls are named, even where the walls meet only at a corner", () => {
    expect(judge("dE.d", "#").advice).toMatchObject({ code: "sealedBricks", cells: [0] });
    expect(judge("dd.d", "#")).toEqual({});
  });
});

test("Snake's unreachable cells are found, and a portal reaches them", () => {
  expect(judgeLevel("snake", "..>.#..|....#..|").advice.cells).toEqual([5, 6, 12, 13]);
  expect(judgeLevel("snake", "..>A#..|....#A.|")).toEqual({});
  expect(judgeLevel("snake", "..>#|###.|").fault.code).toBe("boxedIn");
});

describe("Escape", () => {
  function standStill(plans, at, seconds) {
    const state = beginWith(
      plans.map((plan) => block(...plan)),
      false,
    );
    Object.assign(state.square, at);
    const run = new Run({ ...rules, begin: () => state }, {});
    run.feed("start");
    run.advance(seconds * SECOND);
    return state.status;
  }

  test("a block on the square, or about to hit it, is a deadly start", () => {
    expect(judgeLevel("escape", "10,10,20,20,1,1|200,200,20,20,1,1|").fault).toEqual({
      code: "deadlyStart",
      cells: [1],
    });
    expect(judgeLevel("escape", "150,205,40,40,10,0|").fault.code).toBe("deadlyStart");
    expect(judgeLevel("escape", "150,205,40,40,-10,0|").fault).toBeUndefined();
  });

  test("blocks that sweep the whole field leave no safe spot", () => {
    const [top, bottom] = ["1,20,10,200,9,0|", "1,230,10,200,9,0|"];
    expect(judgeLevel("escape", top + bottom)).toEqual({});
    expect(judgeLevel("escape", top).safeSpots[0]).toEqual({
      x: 50,
      y: 220,
      width: 350,
      height: 40,
    });
  });

  test("the real rules never hit a square in a safe spot, and do after a deadly start", () => {
    const between = (min, max) => fc.integer({ min, max });
    const plan = fc.tuple(
      between(0, 350),
      between(0, 350),
      between(5, 100),
      between(5, 100),
      between(-40, 40),
      between(-40, 40),
    );
    const seen = new Set();
    fc.assert(
      fc.property(fc.array(plan, { minLength: 1, maxLength: 2 }), fc.nat(), (plans, pick) => {
        const { fault, safeSpots } = judgeLevel("escape", `${plans.join("|")}|`);
        expect(standStill(plans, {}, 0.24)).toBe(fault ? "lost" : "playing");
        seen.add(fault ? "deadly" : safeSpots && "safe");
        if (!safeSpots) return;
        const { x, y } = safeSpots[pick % safeSpots.length];
        expect(standStill(plans, { x, y }, 40)).toBe("playing");
      }),
      { numRuns: 60 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(["deadly", "safe"]));
  });
});

test("every shipped level is read for its own mode, and can be won", async () => {
  let count = 0;
  for (const game of GAME_NAMES) {
    for (const mode of Object.keys((await loadGame(game)).modes)) {
      for (const text of await levelsOf(await loadMode(game, mode))) {
        expect(judgeLevel(game, readLevel(text, game, mode)).fault, text).toBeUndefined();
        count++;
      }
    }
  }
  expect(count).toBeGreaterThan(80);
});

test.skipIf(!expectedOfSamples)("the outside samples give their known figures", () => {
  const check = (file) => checkPack(readPack(decodeText(readFileSync(`${SAMPLES}/${file}`))));
  for (const [name, figures] of Object.entries(expectedOfSamples.lbreakout)) {
    const { levels } = check(`lbreakout/${name}`);
    const sum = (key) => levels.reduce((total, level) => total + level[key], 0);
    expect(
      {
        levels: levels.length,
        breakable: sum("breakable"),
        indestructible: sum("indestructible"),
        levelsWithNoBreakable: levels.filter((level) => !level.breakable && !level.playable).length,
      },
      name,
    ).toEqual(figures);
  }
  for (const [name, { solvable, shortestPath }] of Object.entries(expectedOfSamples.micromouse)) {
    expect(check(`micromouse/${name}`).levels, name).toMatchObject([
      { playable: solvable, shortestPath },
    ]);
  }
});
