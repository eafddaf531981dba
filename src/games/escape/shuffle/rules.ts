import type { Rules } from "../../../core/rules.ts";
import { type Block, block } from "../blocks.ts";
import { beginWith, rules as classic, type EscapeState } from "../rules.ts";
import { type Breed, dealBlocks } from "./deal.ts";
import { moveBlocks } from "./moves.ts";

/** Much like the classic four, so that a time means the same in both modes. */
const BREEDS: Breed[] = [
  { long: [54, 66], short: [52, 60], step: [10, 17] },
  { long: [54, 64], short: [44, 52], step: [9, 14] },
  { long: [88, 104], short: [18, 24], step: [11, 19] },
  { long: [54, 66], short: [26, 34], step: [11, 16] },
];

/** Reads a level that is known to be sound: `x,y,width,height,dx,dy|` for each block. */
export const parseBlocks = (text: string): Block[] =>
  (text.match(/[^|]+/g) ?? []).map((row) =>
    block(...(row.split(",").map(Number) as Parameters<typeof block>)),
  );

export const rules: Rules<EscapeState> = {
  ...classic,
  // It ships no levels, but plays any that it is given.
  levels: [],
  begin: ({ level, seed, speed }) =>
    beginWith(level ? parseBlocks(level) : dealBlocks({ seed }, BREEDS), speed === "slow"),
  tick: moveBlocks,
};
