import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playBot } from "../../src/core/bot.ts";
import { SECOND } from "../../src/core/time.ts";
import { createBot } from "../../src/games/breakout/campaign/bot.ts";
import { BONUSES, BRICKS } from "../../src/games/breakout/campaign/kinds.ts";
import { mode } from "../../src/games/breakout/campaign/mode.ts";
import { bricksInReach } from "../../src/games/breakout/campaign/reach.ts";
import { brickBox } from "../../src/games/bricks/state.ts";
import { decodeText, readLevel, readPack } from "../../src/levels/index.ts";
import { campaignLevel } from "../support/arcade-bricks.ts";
import { strikes } from "../support/bricks.ts";
import { expectedOfSamples, SAMPLES } from "../support/levels.ts";
import { runOf, started, tick } from "../support/runs.ts";

const { levels } = mode.rules;
/** Enough bricks, out of the way in the top row, that the game offers no help. */
const SPARE = "dddddddddddddd";
const cellAt = (column, row) => row * 14 + column;
const play = (rows, bonuses) => started(mode, { level: campaignLevel(rows, bonuses) });
const brickAt = (run, column, row) => run.state.bricks.cells[cellAt(column, row)];

/** Sends the ball straight up into a cell, and then leaves it on the paddle. */
function hit(run, column, row) {
  const { x, y, height } = brickBox(run.state.bricks, cellAt(column, row));
  run.state.balls = [{ x: x + 10, y: y + height + 1, width: 12, height: 12, dx: 0.5, dy: -5 }];
  tick(run);
  wait(run, 0);
}

/** Lets time pass with the ball kept on the paddle. */
function wait(run, seconds) {
  const until = run.state.clock + seconds * SECOND;
  do {
    Object.assign(run.state.balls[0], { y: 524, grip: 0, idle: 0 });
    if (seconds) tick(run);
  } while (run.state.clock < until && run.state.status === "playing");
}

describe("the shipped levels", () => {
  test("are 40, all named, all different, and pass the level reader unchanged", () => {
    expect(new Set(levels).size).toBe(40);
    expect(new Set(levels.map((_, index) => mode.texts[`stage-${index + 1}`].trim())).size).toBe(
      40,
    );
    for (const level of levels) expect(readLevel(level, "breakout")).toBe(level);
  });

  test("use every bonus and every kind of brick, and hold no harm at first", () => {
    const [bricks, bonuses] = [0, 270].map((from) =>
      levels.map((level) => level.slice(from, from + 270)),
    );
    expect(Object.keys(BONUSES).filter((bonus) => !bonuses.join("").includes(bonus))).toEqual([]);
    expect(Object.keys(BRICKS).filter((brick) => !bricks.join("").includes(brick))).toEqual([
      ..."FGHIJK",
    ]);
    expect([...bonuses.slice(0, 5).join("")].filter((bonus) => BONUSES[bonus]?.harmful)).toEqual(
      [],
    );
  });

  test("take more hits with each ten", () => {
    const hitsIn = (level) =>
      [...level.slice(0, 270)].reduce(
        (sum, brick) => sum + (BRICKS[brick]?.breakable ? BRICKS[brick].hits : 0),
        0,
      );
    const tens = [0, 10, 20, 30].map((from) =>
      levels.slice(from, from + 10).reduce((sum, level) => sum + hitsIn(level), 0),
    );
    expect(tens).toEqual(tens.toSorted((a, b) => a - b));
  });

  test.each(levels.map((_, index) => index + 1))(
    "level %i has no walled-in brick, and the bot clears it",
    (stage) => {
      const run = runOf(mode, { stage });
      expect(bricksInReach(run.state.bricks, /[E#@]/)).toHaveLength(run.state.standing);
      expect(playBot(run, createBot(), 240 * SECOND).state.status).toBe("won");
    },
  );
});

describe("bricks", () => {
  const HITS = { a: 1, b: 2, c: 3, v: 4, x: 1, y: 2, z: 3, d: 1, k: 1, F: 1, K: 1, "*": 1, "!": 1 };
  test.each(Object.entries(HITS))(
    "%s takes %i hits, and drops its bonus on the last",
    (brick, hits) => {
      const run = play([SPARE, "", "", `...${brick}`], ["", "", "", "...5"]);
      for (let left = hits; left; left--) {
        expect([Boolean(brickAt(run, 3, 3)), run.state.drops]).toEqual([true, []]);
        hit(run, 3, 3);
      }
      expect([brickAt(run, 3, 3), run.state.drops[0].bonus, BRICKS[brick].hits]).toEqual([
        "",
        "5",
        hits,
      ]);
    },
  );

  test.each([..."E#@"])("%s stands any number of plain hits", (wall) => {
    const run = play([SPARE, "", "", `...${wall}`]);
    for (let count = 0; count < 9; count++) hit(run, 3, 3);
    expect([brickAt(run, 3, 3), run.state.score, run.state.standing]).toEqual([wall, 0, 14]);
  });

  test("moss heals a hit every four seconds, from the start and after a hit", () => {
    const run = play([SPARE, "", "", "x..z"]);
    const seen = () => brickAt(run, 0, 3) + brickAt(run, 3, 3);
    wait(run, 3.5);
    hit(run, 3, 3);
    expect(seen()).toBe("xy");
    wait(run, 1);
    expect(seen()).toBe("yy");
    wait(run, 4.5);
    expect(seen()).toBe("zz");
  });

  test("bombs chain, take hard bricks whole, spare walls, and do not wrap around a row", () => {
    const run = play([SPARE, "", "c#c..........d", "**.c.........d", ".E*"]);
    hit(run, 0, 3);
    wait(run, 1);
    expect(run.state.bricks.cells.slice(14).join("")).toBe("#ddE");
    expect(run.state.standing).toBe(16);
  });

  test("a seed fills the gaps around it, but not the one that the ball is in", () => {
    const run = play([SPARE, "", "..#", "...!"]);
    hit(run, 3, 3);
    const around = [2, 3, 4].map((row) =>
      [2, 3, 4].map((column) => brickAt(run, column, row) || ".").join(""),
    );
    expect(around.join(" ")).toMatch(/^#[F-K]{2} [F-K]\.[F-K] [F-K]\.[F-K]$/);
    expect(run.state.standing).toBe(20);
  });

  test("bricks broken in quick succession score more, until two seconds pass", () => {
    const run = play([SPARE, "", "", "dddd"]);
    for (const column of [0, 1, 2]) hit(run, column, 3);
    expect([run.state.combo, run.state.score]).toEqual([3, 50 + 100 + 150]);
    wait(run, 2.1);
    hit(run, 3, 3);
    expect([run.state.combo, run.state.score]).toEqual([1, 350]);
  });
});

describe("the end of a level", () => {
  test.each([[[]], [["E#@"]]])("a level with no breakable brick is won at once: %j", (rows) => {
    const run = play(rows);
    tick(run);
    expect(run.state.status).toBe("won");
  });

  test("the last brick brings a cannon after 3 s and falls to lightning after 6", () => {
    const run = play(["z"]);
    wait(run, 2.9);
    expect(run.state.effects).toEqual({});
    wait(run, 0.5);
    expect(Object.keys(run.state.effects)).toEqual(["p"]);
    wait(run, 3);
    expect(run.state.status).toBe("won");
  });

  test("bricks behind walls bring an energy ball, with which the bot gets them", () => {
    const run = play([SPARE, SPARE, "#".repeat(14)]);
    wait(run, 3.4);
    expect(Object.keys(run.state.effects)).toEqual(["m"]);
    expect(playBot(run, createBot(), 120 * SECOND).state.status).toBe("won");
  });

  test("bricks sealed in steel burst once the others are gone, and not before", () => {
    const run = play([SPARE, "E".repeat(14), "dd"]);
    wait(run, 4);
    hit(run, 0, 2);
    expect(run.state.standing).toBe(15);
    hit(run, 1, 2);
    wait(run, 3.5);
    expect(run.state.status).toBe("won");
  });

  test("a win leads to the next level and a loss to the same one", () => {
    const setup = { stage: 7 };
    expect(mode.rules.carry({ status: "won" }, setup, {}).stage).toBe(8);
    expect(mode.rules.carry({ status: "lost" }, setup, {}).stage).toBe(7);
  });
});

describe("a trapped ball", () => {
  const CAGE = [SPARE, "", "..EEEEE", "..E...E", "..E...E", "..EEEEE"];
  const caged = () => {
    const run = play(CAGE);
    Object.assign(run.state.balls[0], { x: 130, y: 100, dx: 4, dy: -4 });
    return run;
  };

  test("is back on the paddle within 15 s, at no cost, and the same each time", () => {
    const [run, again] = [caged(), caged()];
    for (const each of [run, again]) each.advance(12.5 * SECOND);
    expect([run.state.balls[0].grip, run.state.lives, strikes(run)]).toEqual([0, 3, []]);
    expect(again.state).toEqual(run.state);
    run.advance(15.5 * SECOND);
    expect(run.state.balls[0].y).toBeLessThan(500);
  });

  test("is first shaken out of its orbit", () => {
    const run = caged();
    const slope = () => Math.abs(run.state.balls[0].dx / run.state.balls[0].dy);
    run.advance(5.9 * SECOND);
    expect(slope()).toBeCloseTo(1);
    run.advance(7 * SECOND);
    expect(slope()).not.toBeCloseTo(1);
  });
});

describe.skipIf(!expectedOfSamples)("outside level sets", () => {
  test.each(Object.entries(expectedOfSamples?.lbreakout ?? {}))(
    "%s has its bricks, and the bot clears its first and last levels",
    (name, { breakable }) => {
      const pack = readPack(decodeText(readFileSync(`${SAMPLES}/lbreakout/${name}`)));
      const runs = pack.levels.map(({ text }) => runOf(mode, { level: text, lives: "9" }));
      expect(runs.reduce((sum, { state }) => sum + state.standing, 0)).toBe(breakable);
      for (const run of [runs[0], runs.at(-1)])
        expect(playBot(run, createBot(), 900 * SECOND).state.status).toBe("won");
    },
  );
});
