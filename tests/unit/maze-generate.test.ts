import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { neighbours } from "../../src/core/grid.ts";
import { generateMaze } from "../../src/games/maze/generate.ts";
import { parseMaze, WALL } from "../../src/games/maze/level.ts";
import { reachable, shortestPath } from "../../src/games/maze/solve.ts";

describe("the solver", () => {
  test("goes from flag to flag", () => {
    expect(shortestPath(parseMaze("3033|3113|3303|"))).toEqual([1, 5, 6, 10]);
  });

  test("takes the shorter of two ways, from the nearest cell of a wide flag", () => {
    expect(shortestPath(parseMaze("00110|13331|11111|"))).toEqual([1, 2, 3, 4]);
  });

  test("counts doors as path", () => {
    expect(shortestPath(parseMaze("04150|"))).toHaveLength(5);
  });

  test("does not squeeze between corners, and says what each flag reaches", () => {
    const maze = parseMaze("0133|3310|");
    expect(shortestPath(maze)).toBeUndefined();
    expect(reachable(maze)).toEqual([new Set([0, 1]), new Set([7, 6])]);
  });
});

describe("the generator", () => {
  const side = fc.integer({ min: 5, max: 40 });
  const difficulty = fc.double({ min: 0, max: 1, noNaN: true });

  test("makes a maze of the size asked for, with two flags and a way between them", () => {
    const recipes = fc.record({ seed: fc.nat(), columns: side, rows: side, difficulty });
    fc.assert(
      fc.property(recipes, (recipe) => {
        const maze = parseMaze(generateMaze(recipe));
        expect([maze.columns, maze.rows]).toEqual([recipe.columns, recipe.rows]);
        expect(maze.flags).toHaveLength(2);
        const path = shortestPath(maze) ?? [];
        expect(path.length).toBeGreaterThan(2);
        const isSound = path.slice(1).every((cell, before) => {
          return maze.cells[cell] !== WALL && neighbours(maze, cell).includes(path[before] ?? -1);
        });
        expect(isSound).toBe(true);
      }),
    );
  });

  test("a higher difficulty makes a longer way", () => {
    const lengthAt = (difficulty) => {
      const ways = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
        shortestPath(parseMaze(generateMaze({ seed, columns: 31, rows: 23, difficulty }))),
      );
      return ways.flat().length;
    };
    expect(lengthAt(0.5)).toBeGreaterThan(lengthAt(0));
    expect(lengthAt(1)).toBeGreaterThan(lengthAt(0.5) * 1.5);
  });

  test("makes and solves the largest size", { timeout: 60_000 }, () => {
    const text = generateMaze({ seed: 1, columns: 512, rows: 512, difficulty: 1 });
    expect(shortestPath(parseMaze(text))?.length).toBeGreaterThan(512);
  });

  test.each([
    [{ columns: 4 }, 'Bad columns "4"'],
    [{ rows: 513 }, 'Bad rows "513"'],
    [{ rows: 7.5 }, 'Bad rows "7.5"'],
    [{ difficulty: Number.NaN }, 'Bad difficulty "NaN"'],
  ])("refuses %o", (fault, message) => {
    const recipe = { seed: 1, columns: 9, rows: 9, difficulty: 0, ...fault };
    expect(() => generateMaze(recipe)).toThrow(message);
  });
});
