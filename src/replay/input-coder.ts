import type { Input, InputKind } from "../core/rules.ts";
import { codeSigned, createContexts } from "./number-coder.ts";
import type { BitCoder } from "./range-coder.ts";
import { ReplayError } from "./refusal.ts";

/** The order is part of the format. */
const KINDS: InputKind[] = ["point", "turn", "steer", "act", "press", "release", "speed", "start"];

/** Gaps of this length and more are alike as a hint of what comes next. */
const LONG_GAP = 7;

export const isPointing = (kind: InputKind): boolean => kind === "point" || kind === "press";

/** A hand keeps its pace, so each coordinate is coded as its miss of a straight-on guess. */
function createAxisCoder(code: BitCoder) {
  const misses = createContexts(code);
  let position = 0;
  let pace = 0;
  let unrest = 0;
  return (value: number): number => {
    const guess = position + Math.round(pace);
    // The size of the latest misses tells how large the next may be.
    const miss = codeSigned(misses(32 - Math.clz32(unrest)), value - guess);
    const step = guess + miss - position;
    position += step;
    pace += (step - pace) * 0.75;
    unrest = (unrest + Math.abs(miss) * 2) / 2;
    return guess + miss;
  };
}

/** Codes a run's inputs one by one, each by what the ones before it make likely. */
export function createInputCoder(code: BitCoder): (given: Input) => Input {
  const kinds = createContexts(code);
  const gaps = createContexts(code);
  const xs = createContexts(code);
  const ys = createContexts(code);
  const codeX = createAxisCoder(code);
  const codeY = createAxisCoder(code);
  let at = 0;
  let kindIndex = 0;
  let gap = 0;
  let lastX = 0;

  return (given) => {
    kindIndex = kinds(kindIndex)(KINDS.indexOf(given.kind));
    const kind = KINDS[kindIndex];
    if (!kind) throw new ReplayError("bad-input", "The replay has an input of an unknown kind.");

    // A pointer follows the screen's rhythm. Keys have none.
    const rhythm = kind === "point" ? KINDS.length + Math.min(gap, LONG_GAP) : kindIndex;
    gap = gaps(rhythm)(given.at - at);
    at += gap;
    if (isPointing(kind)) return { at, kind, x: codeX(given.x), y: codeY(given.y) };

    lastX = codeSigned(xs(kindIndex * 2 + (lastX & 1)), given.x);
    return { at, kind, x: lastX, y: codeSigned(ys(kindIndex), given.y) };
  };
}
