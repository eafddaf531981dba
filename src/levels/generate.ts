import { hash } from "../core/random.ts";
import { generateMaze, type MazeRecipe } from "../games/maze/generate.ts";

export const DIFFICULTIES = { easy: 0, normal: 0.6, hard: 1 };

/** A maze from a seed that a person typed. A number stands for itself, and any text will do. */
export function generateFrom(seed: string, recipe: Omit<MazeRecipe, "seed">, offset = 0): string {
  const number = /^\d{1,9}$/.test(seed.trim()) ? Number(seed) : hash(seed.trim());
  return generateMaze({ ...recipe, seed: (number + offset) >>> 0 });
}
