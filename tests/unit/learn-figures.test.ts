import fc from "fast-check";
import { renderToString } from "preact-render-to-string";
import { describe, expect, test } from "vitest";
import { figuresOf, proseOf, WORDS } from "../../site/learn/catalogue.ts";
import { Bench } from "../../site/learn/kit/bench.ts";
import { formatValue } from "../../site/learn/kit/format.ts";
import { LESSONS, OUTLINE } from "../../site/learn/outline.ts";
import { LANGUAGES } from "../../site/shared/language.ts";

/** What a figure finds with these settings. */
function read(lesson, id, settings = {}) {
  const bench = new Bench(figuresOf(lesson)[id], settings, () => {});
  return { ...Object.fromEntries(bench.facts), says: bench.verdict?.[0] };
}

/** Everything that a reader could do next. Each takes two shares from 0 to 1. */
const actionsOf = ({ time, sliders, choices, buttons, handles, pen: { frame }, change }) => [
  ...[...sliders, ...(time ? [time] : [])].map(
    ({ name, from, to, step }) =>
      (share) =>
        change({ [name]: from + Math.round(((to - from) * share) / step) * step }),
  ),
  ...choices.map(
    ({ name, options }) =>
      (share) =>
        change({ [name]: options[Math.round(share * (options.length - 1))] }),
  ),
  ...buttons.map(({ press }) => press),
  ...handles.map(
    ({ moveTo }) =>
      (across, down) =>
        moveTo({ x: frame.x + frame.width * across, y: frame.y + frame.height * down }),
  ),
];

describe.each(LESSONS)("%s", (lesson) => {
  const share = fc.integer({ min: 0, max: 50 }).map((count) => count / 50);

  test.each(Object.entries(figuresOf(lesson)))(
    "%s stays sound whatever is done to it",
    (_, figure) => {
      const uses = fc.array(fc.tuple(fc.nat(), share, share), { maxLength: 16, size: "max" });
      const staysSound = (steps) => {
        const settings = {};
        const set = () =>
          new Bench(figure, settings, (changed) => Object.assign(settings, changed));
        let bench = set();
        for (const [pick, ...shares] of steps) {
          const actions = actionsOf(bench);
          actions[pick % actions.length](...shares);
          bench = set();
        }
        const shown = `${renderToString(bench.pen.shapes)} ${bench.facts} ${bench.working}`;
        expect(shown).not.toMatch(/NaN|undefined|null|(width|height|rx)="-/);
      };
      fc.assert(fc.property(uses, staysSound), { numRuns: 15 });
    },
  );

  test.each(LANGUAGES)(
    "in %s, each figure has a task and a description, and the same code is named",
    (language) => {
      const { sections } = proseOf(language, lesson);
      expect(Object.keys(OUTLINE[lesson])).toEqual(
        expect.arrayContaining(Object.keys(figuresOf(lesson))),
      );
      for (const id of Object.keys(figuresOf(lesson))) {
        expect(sections[id]).toMatchObject({
          task: expect.any(String),
          picture: expect.any(String),
        });
      }
      const codeIn = (prose) => new Set(JSON.stringify(prose).match(/`[^`]+`/g));
      for (const code of codeIn(proseOf("en", lesson)))
        expect([...codeIn(sections)]).toContain(code);
    },
  );
});

describe("what the prose promises is what the rules do", () => {
  const at = (x, y) => ({ x, y });
  const END = Infinity;

  test.each([
    ["breakout", "shot", { paddle: at(272, 312) }, { dx: -11 }],
    ["breakout", "grid", { index: 16 }, { x: 29, y: 88, hitsLeft: 3 }],
    ["breakout", "loop", { tick: 15 }, { hits: 0 }],
    ["breakout", "loop", { tick: 16, speed: "slow" }, { hits: 1, seconds: 1.6 }],
    ["breakout", "pointer", { pointer: at(0, 200) }, { paddleX: 16, says: "heldByWall" }],
    ["breakout", "pointer", { pointer: at(426, 200) }, { paddleX: 370 }],
    ["breakout", "mirror", {}, { withoutWall: 6, x: 26, dxAfter: 15 }],
    ["breakout", "zones", { ball: at(205, 276) }, { offset: -8, dxAfter: 8 }],
    ["breakout", "zones", { ball: at(205, 276), comesFrom: "right" }, { dxAfter: -8 }],
    ["breakout", "zones", { ball: at(237, 276) }, { offset: 24, dxAfter: 15 }],
    ["breakout", "lookup", {}, { bricksTested: 4 }],
    ["breakout", "round", { seconds: END }, { ballsLeft: 0, says: "lost" }],
    ["breakout", "round", { seconds: END, player: "bot" }, { hits: 120, says: "won" }],
    ["blocks", "map", { rows: 15 }, { blockWidth: 100, blockHeight: 20 }],
    ["blocks", "map", { rows: 16, columns: 14 }, { blockWidth: 50, blockHeight: 18.75 }],
    ["blocks", "ride", { tick: 29 }, { says: "riding", paddleX: 445 }],
    ["blocks", "ride", { tick: 30 }, { says: "served" }],
    ["blocks", "tenths", { ball: at(310, 472.5) }, { says: "sentBack" }],
    ["blocks", "tenths", { ball: at(311, 472.5) }, { says: "keepsItsWay" }],
    ["blocks", "seam", { tick: 4 }, { broken: 0 }],
    ["blocks", "seam", { tick: 5 }, { broken: 2, dy: -5 }],
    ["blocks", "seam", { tick: 5, test: "swept" }, { broken: 1, dy: 5 }],
    ["snake", "grow", { step: 3 }, { length: 4, says: "tailStays" }],
    ["snake", "turns", {}, { turnsTaken: 2, heading: 3 }],
    ["snake", "turns", { firstKey: "left" }, { turnsTaken: 0, heading: 1 }],
    ["snake", "timer", {}, { keyAt: 750, nextStep: 1050 }],
    ["snake", "food", { length: 60 }, { guesses: Infinity, says: "boardFull" }],
    ["escape", "pace", { move: 100 }, { seconds: 8, moveTakes: 80 }],
    ["escape", "pace", { move: 500 }, { seconds: 23, moveTakes: 20 }],
    ["escape", "pace", { move: 501 }, { moveTakes: 10 }],
    ["escape", "overlap", { square: at(120, 130) }, { overlapX: 0, says: "gapOnAxis" }],
    ["escape", "border", {}, { centreX: 380, says: "hitBorder" }],
    ["escape", "flick", {}, { says: "onlySweepSees" }],
    ["escape", "flick", { to: at(350, 315) }, { says: "safe" }],
    ["maze", "route", {}, { says: "touchedWall" }],
    ["maze", "route", { secondBend: at(435, 270) }, { says: "reachedFlag" }],
    ["maze", "walk", { from: at(280, 120), to: at(360, 200) }, { says: "touchedWall" }],
    ["maze", "tries", { history: ["hitWall", "hitWall", "hitWall"] }, { maze: 2, triesLeft: 3 }],
    ["maze", "tries", { history: ["brushFlag"] }, { triesLeft: 3, says: "calledOff" }],
    ["maze", "solve", { distance: END }, { says: "wayFound" }],
    ["replays", "twins", { seconds: END }, { says: "sameGame" }],
    ["replays", "twins", { shift: 2 }, { says: "differentGame" }],
  ])("%s %s with %j", (lesson, id, settings, finding) => {
    expect(read(lesson, id, settings)).toMatchObject(finding);
  });

  test("a harder maze has a longer way and fewer dead ends", () => {
    const [easy, hard] = [0, 1].map((difficulty) => read("maze", "generate", { difficulty }));
    expect(hard.wayLength).toBeGreaterThan(easy.wayLength);
    expect(hard.deadEnds).toBeLessThan(easy.deadEnds);
  });

  test("every frame rate ends on the same state", () => {
    const [slow, fast] = [4, 144].map((framesPerSecond) =>
      read("replays", "frames", { framesPerSecond }),
    );
    expect(slow.ticksRun).toBe(33);
    expect(fast).toEqual(slow);
  });

  test("the three turns can take the snake to the apple", () => {
    const turns = { firstTurn: at(15, 300), secondTurn: at(21, 300), thirdTurn: at(117, 300) };
    expect(read("replays", "tape", { ...turns, time: 720 })).toMatchObject({ length: 4 });
  });
});

test.each(LANGUAGES)("in %s, figures write numbers as the platform does", (language) => {
  const { format } = new Intl.NumberFormat(language, {
    maximumFractionDigits: 2,
    useGrouping: false,
    signDisplay: "negative",
  });
  const positions = fc.integer({ min: -1e7, max: 1e7 }).map((count) => count / 256);
  fc.assert(
    fc.property(fc.oneof(positions, fc.constantFrom(-0.001, Infinity)), (value) => {
      expect(formatValue(value, WORDS[language].decimalMark)).toBe(format(value));
    }),
  );
});
