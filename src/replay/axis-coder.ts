import { codeSigned, createContexts, type NumberCoder } from "./number-coder.ts";
import type { BitCoder } from "./range-coder.ts";

/** How many earlier steps a guess draws on. */
const STEPS = 8;
const LEARNING_RATE = 0.05;

/**
 * Codes one coordinate of the pointer as its miss of a guess. A hand keeps its pace, give or take a
 * weighted sum of its latest changes of pace, and those weights learn from each miss (normalised
 * least mean squares). All of this arithmetic gives the same result in every JavaScript engine.
 */
export function createAxisCoder(code: BitCoder): NumberCoder {
  const misses = createContexts(code);
  const history = Array.from({ length: STEPS }, () => ({ change: 0, weight: 0 }));
  let position = 0;
  let pace = 0;
  // The size of the latest misses, which tells how large the next may be.
  let unrest = 0;

  return (given) => {
    let expected = pace;
    let energy = STEPS;
    for (const { change, weight } of history) {
      expected += weight * change;
      energy += change * change;
    }
    const guess = Math.round(expected);
    // Misses are counted toward the side that rounding cut off, where they are likelier.
    const side = expected < guess ? 1 : -1;
    const coder = misses(32 - Math.clz32(unrest * 3));
    const step = guess + side * codeSigned(coder, side * (given - position - guess));

    const error = step - expected;
    const lesson = (LEARNING_RATE * error) / (energy + error * error);
    let newer = step - pace;
    for (const entry of history) {
      const { change } = entry;
      entry.weight += lesson * change;
      entry.change = newer;
      newer = change;
    }
    unrest += (Math.abs(error) - unrest) / 4;
    pace = step;
    position += step;
    return position;
  };
}
