import { describe, expect, test } from "vitest";
import { playBot } from "../../src/core/bot.ts";
import { Run } from "../../src/core/run.ts";
import { SECOND } from "../../src/core/time.ts";
import { dailySetup, dayOf } from "../../src/engine/index.ts";
import { loadBot } from "../../src/games/bots.ts";
import { GAME_NAMES } from "../../src/games/list.ts";
import { loadMode } from "../../src/games/load.ts";

const FIRST = dayOf(Date.UTC(2027, 0, 1));
const days = (count) => Array.from({ length: count }, (_, index) => FIRST + index);

test("the day turns at midnight UTC", () => {
  expect(dayOf(Date.parse("2027-01-01T23:59:59.999Z"))).toBe(FIRST);
  expect(dayOf(Date.parse("2027-01-02T00:59:59+01:00"))).toBe(FIRST);
  expect(dayOf(Date.parse("2027-01-02T00:00:00Z"))).toBe(FIRST + 1);
});

/** Of the cells that are filled in either level, the share that differs. */
function difference(one, other) {
  const pairs = [...one].map((sign, index) => [sign, other[index]]);
  const filled = pairs.filter((pair) => pair.some((sign) => !".0|".includes(sign)));
  return filled.filter(([a, b]) => a !== b).length / filled.length;
}

describe.each(GAME_NAMES)("%s", (game) => {
  test("for a year, each day is plainly another game than the day before", () => {
    for (const day of days(366)) {
      const [before, setup] = [dailySetup(game, day - 1), dailySetup(game, day)];
      const isOther =
        setup.mode !== before.mode ||
        setup.modifiers !== before.modifiers ||
        difference(setup.level, before.level) > 0.3;
      expect(isOther, `day ${day}`).toBe(true);
      expect(setup).toEqual(dailySetup(game, day));
    }
  });

  test("a bot gets a result on each day of a week, and wins where there is a level", async () => {
    for (const day of days(7)) {
      const setup = dailySetup(game, day);
      const run = new Run((await loadMode(game, setup.mode)).rules, setup);
      playBot(run, await loadBot(game, setup.mode), (setup.level ? 600 : 20) * SECOND);
      expect(run.state.score, `day ${day}`).toBeGreaterThan(0);
      if (setup.level) expect(run.state.status, `day ${day}`).toBe("won");
    }
  });
});
