import fc from "fast-check";
import { expect, test } from "vitest";
import { hash } from "../../src/core/random.ts";
import { SECOND } from "../../src/core/time.ts";
import { EFFECTS, MAX_BALLS } from "../../src/games/breakout/campaign/bonuses.ts";
import { court } from "../../src/games/breakout/campaign/court.ts";
import { BONUS_ICONS } from "../../src/games/breakout/campaign/icons.ts";
import { BONUSES, BRICKS } from "../../src/games/breakout/campaign/kinds.ts";
import { mode } from "../../src/games/breakout/campaign/mode.ts";
import { ballFaults, campaignLevel } from "../support/arcade-bricks.ts";
import { strikes } from "../support/bricks.ts";
import { started, tick } from "../support/runs.ts";

const ALL = Object.keys(BONUSES).sort();
const ROW = "dddddddddddddd";
const dropAt = (bonus, x, y) => ({ bonus, x, y, width: 30, height: 30 });

/** Drops a bonus on the paddle. */
function give(run, bonus) {
  run.state.drops.push(dropAt(bonus, run.state.paddle.x + 5, 510));
  tick(run);
}

function given(bonuses, rows = [ROW], setup = {}) {
  const run = started(mode, { level: campaignLevel(rows), ...setup });
  for (const bonus of bonuses) give(run, bonus);
  return run;
}

function shoot(run, x, y, dx, dy, ticks) {
  const [ball] = run.state.balls;
  Object.assign(ball, { x, y, dx, dy });
  tick(run, ticks);
  return ball;
}

const speedOf = ({ state }) => Math.hypot(state.balls[0].dx, state.balls[0].dy);

test("there are 29 bonuses, each with an effect and an icon of its own, and nine are harmful", () => {
  expect(ALL).toHaveLength(29);
  expect(Object.keys(EFFECTS).sort()).toEqual(ALL);
  expect(new Set(ALL.map((bonus) => BONUS_ICONS[bonus].trim())).size).toBe(29);
  expect(ALL.filter((bonus) => BONUSES[bonus].harmful)).toEqual([..."->f~Wc{!d"].sort());
});

test("points, a life and a ball", () => {
  expect([..."012345"].map((bonus) => given(bonus).state.score)).toEqual([
    200, 500, 1000, 2000, 5000, 10_000,
  ]);
  expect(given("l").state.lives).toBe(4);
  expect(given("b").state.balls).toHaveLength(2);
  expect(given("b".repeat(20)).state.balls).toHaveLength(MAX_BALLS);
});

test("the paddle grows and shrinks about its centre, within limits", () => {
  const paddles = ["+", "-", "+".repeat(9), "-".repeat(9)].map((each) => given(each).state.paddle);
  expect(paddles.map(({ width }) => width)).toEqual([104, 64, 164, 44]);
  expect(paddles.map(({ x, width }) => x + width / 2)).toEqual([232, 232, 232, 232]);
});

test("slow and fast change the speed, and each ends the other", () => {
  const usual = speedOf(given("0"));
  expect(speedOf(given("<")) / usual).toBeCloseTo(0.7);
  expect(speedOf(given("<>")) / usual).toBeCloseTo(1.35);
});

test("gold rush makes a plain brick drop 1,000 points", () => {
  const run = given("g");
  shoot(run, 100, 54, 1, -5, 1);
  expect(run.state.drops.map(({ bonus }) => bonus)).toEqual(["2"]);
});

test("a sticky paddle carries the ball until it is served, or for 3 s", () => {
  const run = given("s");
  const ball = shoot(run, 230, 520, 1, 5, 30);
  const before = ball.x;
  run.feed("point", 132);
  tick(run);
  expect([ball.x - before, ball.y]).toEqual([-100, 524]);
  expect([run.feed("act"), run.feed("act")]).toEqual([true, false]);
  tick(run, 2);
  expect(ball.y).toBeLessThan(520);
  expect(shoot(run, 130, 520, 1, 5, 175).y).toBe(524);
  tick(run, 15);
  expect(ball.y).toBeLessThan(520);
});

test("a frozen paddle stays for a second, and then goes to the pointer", () => {
  const run = given("f");
  run.feed("point", 100);
  tick(run, 55);
  expect(run.state.paddle.x).toBe(190);
  tick(run, 10);
  expect(run.state.paddle.x).toBe(58);
  run.feed("point", 300);
  tick(run);
  expect(run.state.paddle.x).toBe(258);
});

test("a ghost paddle returns a ball only if it has just moved", () => {
  const [still, moved] = [given("~"), given("~")];
  for (const run of [still, moved]) tick(run, 40);
  moved.feed("point", 233);
  expect([still, moved].map((run) => Math.sign(shoot(run, 230, 520, 1, 5, 3).dy))).toEqual([1, -1]);
});

test("the cannon hits what is above the paddle, and walls stop its shots", () => {
  const [open, shielded] = [given("p", ["cccccccccccccc"]), given("p", [ROW, "#".repeat(13)])];
  for (const run of [open, shielded]) {
    run.feed("point", 56);
    tick(run, 65);
  }
  expect(open.state.bricks.cells.join("")).toBe("cbcccccccccccc");
  expect([strikes(shielded), shielded.state.shots.length]).toEqual([[], 2]);
});

test("the floor saves a ball, but not one that is already past it", () => {
  expect(shoot(given("w"), 30, 550, 1, 5, 5).dy).toBeLessThan(0);
  const late = given("w");
  shoot(late, 30, 565, 1, 5, 5);
  expect(late.state.lives).toBe(2);
});

test("an energy ball goes through everything but steel", () => {
  const run = given("m", [ROW, ..."E#@cv".split("").map((brick) => `...${brick}`)]);
  const ball = shoot(run, 110, 154, 0.3, -5, 17);
  expect(run.state.bricks.cells.slice(14).join("")).toBe("E");
  expect([run.state.standing, Math.sign(ball.dy)]).toEqual([14, 1]);
});

test("an explosive ball takes a brick and its neighbours", () => {
  const run = given("*", [ROW, ROW, "cccccccccccccc"]);
  shoot(run, 110, 94, 0.3, -5, 12);
  expect(run.state.standing).toBe(42 - 6);
});

const overSeeds = (outcome) => Array.from({ length: 200 }, (_, seed) => outcome({ seed }));

test("a weak ball does no damage about two times in five", () => {
  const duds = overSeeds((setup) => {
    const run = given("W", [ROW], setup);
    shoot(run, 110, 54, 1, -5, 1);
    return run.state.standing === 14;
  }).filter(Boolean);
  expect(duds.length).toBeGreaterThan(60);
  expect(duds.length).toBeLessThan(100);
});

test.each([
  ["chaos", "c", ROW],
  ["a bumper", "", "d..@"],
])("%s sends the ball many ways, all away from the brick", (_, bonus, row) => {
  const balls = overSeeds((setup) => shoot(given(bonus, [row], setup), 110, 54, 1, -5, 1));
  expect(new Set(balls.map(({ dx }) => Math.round(dx))).size).toBeGreaterThan(8);
  expect(balls.filter(({ dy }) => dy <= 0)).toEqual([]);
});

test.each([
  ["}", [true, false]],
  ["{", [false, true]],
])("magnet %s pulls only its own kind", (magnet, pulled) => {
  const run = given(magnet);
  run.state.drops.push(dropAt("0", 20, 100), dropAt("-", 20, 100));
  tick(run, 10);
  expect(run.state.drops.map(({ x }) => x > 20)).toEqual(pulled);
});

test("effects run out, can be prolonged by 7 s, and can be cancelled", () => {
  expect(given("w&").state.effects.w - given("w").state.effects.w).toBe(7 * SECOND);
  expect(given("wd!").state.effects).toEqual({});
  const run = given("w<");
  run.advance(11.9 * SECOND);
  expect(Object.keys(run.state.effects)).toEqual(["w", "<"]);
  run.advance(12.2 * SECOND);
  expect(Object.keys(run.state.effects)).toEqual([]);
});

test("the joker collects what helps and discards what harms", () => {
  const run = given("");
  run.state.drops.push(...[..."5-lj"].map((bonus) => dropAt(bonus, 20, 100)));
  give(run, "j");
  expect(run.state).toMatchObject({ score: 10_000, lives: 4, drops: [], paddle: { width: 84 } });
});

test("a surprise can be any lasting effect", () => {
  const seen = new Set(
    overSeeds((setup) => Object.keys(given("?", [ROW], setup).state.effects)).flat(),
  );
  expect([...seen].sort()).toEqual(ALL.filter((bonus) => EFFECTS[bonus].seconds));
});

test("darkness hides all bricks but those near a ball", () => {
  const bricksDrawn = (run) => {
    let count = 0;
    const note = ({ width }) => (count += width === 30 ? 1 : 0);
    const pen = { alpha: 1, fill: note, tile: note, icon() {} };
    mode.view.scenery(pen, run.state, { x: 0, y: 0, width: 464, height: 580 });
    mode.view.actors(pen, run.state, { now: run.state.time });
    return count;
  };
  const dark = given("d");
  expect([bricksDrawn(given("")), bricksDrawn(dark)]).toEqual([14, 0]);
  shoot(dark, 226, 80, 1, 5, 0);
  expect(bricksDrawn(dark)).toBe(4);
});

test("a lost ball takes the bonuses with it", () => {
  const run = given("+ps");
  shoot(run, 30, 570, 1, 5, 5);
  expect(run.state).toMatchObject({ lives: 2, shots: [], paddle: { width: 84 }, due: null });
  expect(run.state.effects).toEqual({});
});

function faultsOf(state, before) {
  const { paddle, bricks, balls } = state;
  const checks = {
    "the count of bricks":
      state.standing === bricks.cells.filter((brick) => BRICKS[brick]?.breakable).length,
    "steel stands": bricks.cells.filter((brick) => brick === "E").length === 2,
    "the paddle is inside": paddle.x >= 8 && paddle.x + paddle.width <= 456,
    "the score only rises": Number.isInteger(state.score) && state.score >= before.score,
    "a life goes only with the last ball": state.lives >= before.lives || !balls.length,
    "the number of balls": balls.length <= MAX_BALLS,
    "the speed of balls": balls.every(
      ({ dx, dy }) => Math.hypot(dx, dy) > 3 && Math.hypot(dx, dy) < 12,
    ),
    "opposites exclude each other": ["<>", "{}", "W*"].every(
      ([a, b]) => !(state.effects[a] && state.effects[b]),
    ),
  };
  return [...Object.keys(checks).filter((name) => !checks[name]), ...ballFaults(state, court)];
}

const EVERY_KIND = campaignLevel(
  ["cxy*!vd.z!*abc", ".#..@.E..E.@#.", "d!*c..vx..!*bz"],
  ["", "", "b?j+...?..?-?m"],
  15,
);

test.each(ALL)("%s, followed by any bonus, holds the invariants", (first) => {
  const hands = fc.array(fc.noBias(fc.integer({ min: -60, max: 60 })), {
    minLength: 8,
    maxLength: 8,
  });
  for (const second of ALL) {
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 40 }),
      hands,
      (seed, stage, offsets) => {
        const run = started(mode, { level: EVERY_KIND, seed, stage });
        const { state } = run;
        give(run, first);
        give(run, second);
        for (let step = 0; step < 320 && state.status === "playing"; step++) {
          const before = { ...state };
          if (step % 50 === 49 || !state.balls.length) run.feed("act");
          run.feed("point", Math.round(state.balls[0].x) + offsets[step >> 6]);
          tick(run);
          const faults = faultsOf(state, before);
          if (faults.length) throw new Error(`${first} then ${second}, step ${step}: ${faults}`);
        }
        expect(JSON.parse(JSON.stringify(state))).toEqual(state);
      },
    );
    // Each pair gets a game of its own.
    const seed = fc.readConfigureGlobal().seed + hash(first + second);
    fc.assert(property, { numRuns: 1, seed });
  }
});
