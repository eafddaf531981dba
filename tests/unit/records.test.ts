import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { bestOf, progressOf, streakOf } from "../../src/elements/later/menu/records.ts";
import { saveStage, saveWin } from "../../src/elements/later/menu/stages.ts";
import { dailyKey } from "../../src/elements/later/menu/streaks.ts";
import { exportBests, importBests } from "../../src/elements/later/replay/bests-file.ts";
import { classic } from "../../src/games/snake/classic.ts";
import { bestKey } from "../../src/shell/later/bests.ts";
import { save } from "../../src/shell/later/storage.ts";
import { runOf } from "../support/runs.ts";

beforeEach(() => {
  const methods = {
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => Object.assign(localStorage, { [key]: value }),
  };
  vi.stubGlobal("localStorage", Object.create(methods));
});
afterEach(() => vi.unstubAllGlobals());

const RESULT = { score: 5, clock: 0 };

test("an export imports whole, with the daily results of earlier visits", () => {
  const stored = {
    "pocket-arcade:best:snake:arcade:normal:112198360": '{"score":1,"clock":418,"replay":"pa1."}',
    "pocket-arcade:daily:maze:20819": '{"score":900,"clock":0,"ranking":"taken"}',
    "pocket-arcade:daily:maze:20820": '{"score":700,"clock":0,"ranking":"taken"}',
  };
  Object.assign(localStorage, stored, { "pocket-arcade:best:snake:classic:slow:1": "rubbish" });
  const file = exportBests();
  for (const key of Object.keys(localStorage)) delete localStorage[key];
  expect(importBests(file)).toEqual({ imported: 3, skipped: 0, isSaved: true });
  expect({ ...localStorage }).toMatchObject(stored);
  expect(streakOf("maze", 20820)).toBe(2);
});

test("progress is kept for each mode", () => {
  for (const stage of [10, 2]) saveWin("maze", "dark", stage);
  saveStage("maze", "dark", 11);
  expect(progressOf("maze", "dark")).toEqual({ won: [2, 10], stage: 11 });
  expect(progressOf("maze", "doors")).toEqual({ won: [], stage: 1 });
});

test.each(["", "{", "null", "-1", "2.5", "1e99", '"3"', "[3]", "{}"])(
  "stored %j is passed over",
  (rubbish) => {
    for (const key of ["stage:maze:dark", "won:maze:dark:3", "daily:maze:7"]) {
      localStorage[`pocket-arcade:${key}`] = rubbish;
    }
    localStorage[`pocket-arcade:won:maze:dark:${rubbish}`] = "true";
    expect(progressOf("maze", "dark")).toEqual({ won: [], stage: 1 });
    expect(streakOf("maze", 7)).toBe(0);
  },
);

test("with storage blocked, progress lasts as long as the page", () => {
  vi.stubGlobal("localStorage", undefined);
  saveWin("blocks", "swarm", 1);
  expect(progressOf("blocks", "swarm").won).toEqual([1]);
});

test("a streak counts days in a row, and lives until a whole day is missed", () => {
  for (const day of [1, 3, 4, 5]) save(dailyKey("snake", day), RESULT);
  expect([5, 6, 7].map((today) => streakOf("snake", today))).toEqual([3, 3, 0]);
  expect(streakOf("maze", 5)).toBe(0);
});

test("a page can read the best that an element keeps", async () => {
  save(bestKey(runOf(classic, { game: "snake" }), false), RESULT);
  expect(await bestOf("snake")).toEqual(RESULT);
  expect(await bestOf("snake", "classic", { speed: "fast" })).toBeUndefined();
});
