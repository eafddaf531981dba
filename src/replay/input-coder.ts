import type { Input, InputKind } from "../core/rules.ts";
import { createAxisCoder } from "./axis-coder.ts";
import { codeSigned, createContexts } from "./number-coder.ts";
import type { BitCoder } from "./range-coder.ts";
import { ReplayError } from "./refusal.ts";

/** The order is part of the format. */
const KINDS: InputKind[] = ["point", "turn", "steer", "act", "press", "release", "speed", "start"];

/** As hints of the next gap, all gaps and all bunches of this size and more are alike. */
const MANY = 7;

export const isPointing = (kind: InputKind): boolean => kind === "point" || kind === "press";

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
  let lastGap = 0;
  let together = 0;
  let lastX = 0;

  return (given) => {
    kindIndex = kinds(kindIndex)(KINDS.indexOf(given.kind));
    const kind = KINDS[kindIndex];
    if (!kind) throw new ReplayError("bad-input", "The replay has an input of an unknown kind.");

    // Points come in bunches, to the rhythm of the screen. Keys have no rhythm.
    const rhythm = kind === "point" ? KINDS.length + lastGap * (MANY + 1) + together : kindIndex;
    const gap = gaps(rhythm)(given.at - at);
    at += gap;
    together = gap ? 0 : Math.min(together + 1, MANY);
    if (gap) lastGap = Math.min(gap, MANY);
    if (isPointing(kind)) return { at, kind, x: codeX(given.x), y: codeY(given.y) };

    lastX = codeSigned(xs(kindIndex * 2 + (lastX & 1)), given.x);
    return { at, kind, x: lastX, y: codeSigned(ys(kindIndex), given.y) };
  };
}
