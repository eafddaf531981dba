import fc from "fast-check";
import { expect, test } from "vitest";
import { loadBot } from "../../src/games/bots.ts";
import { generateMaze } from "../../src/games/maze/generate.ts";
import { levels } from "../../src/games/maze/levels.ts";
import { botRun } from "../support/replays.ts";

test("Snake's bot fills the board", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const { state } = await botRun("snake", { seed, speed: "fastest" }, 3600);
      expect(state).toMatchObject({ status: "won", score: 180 });
    }),
    { numRuns: 20 },
  ));

test.each(["slow", "normal", "fast"])("the brick bot clears both stages at %s", async (speed) => {
  const cleared = async (game) => (await botRun(game, { speed, lives: "1" }, 600)).state;
  expect(await cleared("breakout")).toMatchObject({ status: "won", score: 120 });
  expect(await cleared("blocks")).toMatchObject({ status: "won", score: 20 });
});

test("Escape's bot passes 18 seconds", async () => {
  expect((await botRun("escape", {}, 25)).state).toMatchObject({
    status: "playing",
    score: 25_000,
  });
});

test("the maze's bot solves shipped and generated levels, and gives up on a sealed one", async () => {
  const statusIn = async (level) => (await botRun("maze", { level }, 600)).state.status;
  for (const level of [...levels, "00333|00110|33330|"]) expect(await statusIn(level)).toBe("won");
  const side = fc.integer({ min: 7, max: 60 });
  const recipes = fc.record({
    seed: fc.nat(),
    columns: side,
    rows: side,
    difficulty: fc.constant(1),
  });
  await fc.assert(
    fc.asyncProperty(recipes, async (recipe) => (await statusIn(generateMaze(recipe))) === "won"),
    { numRuns: 20 },
  );
  expect(await statusIn("01310|")).toBe("playing");
});

test("an unknown mode has no bot", () =>
  expect(loadBot("snake", "../maze")).rejects.toThrow("Unknown mode"));
