import { expect, test } from "vitest";
import { game } from "../../src/games/maze/game.ts";
import { createRun, fillOrder } from "../../src/shell/order.ts";

async function seedsOf(asked, inherited = {}) {
  const order = { asked };
  const [mode, setup] = await fillOrder(order, game);
  const runs = [1, 2, 3].map(() => createRun(order, mode, { ...setup, ...inherited }));
  return [...new Set(runs.map((run) => run.setup.seed))];
}

test("each run has a new seed, unless one is given or inherited, even 0", async () => {
  expect((await seedsOf({})).length).toBeGreaterThan(1);
  expect(await seedsOf({ seed: "0" })).toEqual([0]);
  expect(await seedsOf({ seed: "4294967295" })).toEqual([4294967295]);
  expect(await seedsOf({}, { seed: 0 })).toEqual([0]);
});
