import { FIELD } from "../../games/escape/blocks.ts";
import { rowsOf, textOf } from "../level.ts";
import { LIMITS } from "../limits.ts";
import { type Source, type Span, spansIn } from "../source.ts";

export const BLOCK_FIELDS = ["x", "y", "width", "height", "dx", "dy"] as const;

export type BlockField = (typeof BLOCK_FIELDS)[number];

export type BlockPlan = Record<BlockField, number>;

const SMALLEST_SIDE = 5;

/** The least and the most that a field may be. A block starts wholly inside the field. */
export function rangeOf(field: BlockField, { width, height }: BlockPlan): [number, number] {
  if (field === "x") return [0, FIELD - width];
  if (field === "y") return [0, FIELD - height];
  if (field === "dx" || field === "dy") return [-LIMITS.blockStep, LIMITS.blockStep];
  return [SMALLEST_SIDE, LIMITS.blockSide];
}

const planOf = (numbers: string[]) =>
  Object.fromEntries(
    BLOCK_FIELDS.map((field, index) => [field, Number(numbers[index])]),
  ) as BlockPlan;

export const plansOf = (text: string): BlockPlan[] =>
  rowsOf(text).map((row) => planOf(row.split(",")));

export const escapeText = (plans: readonly BlockPlan[]): string =>
  textOf(plans.map((plan) => `${BLOCK_FIELDS.map((field) => plan[field])}`));

function readBlock(source: Source, row: Span): BlockPlan {
  const words: Span[] = [];
  for (const word of spansIn(row, /[^\s,;"]+/g)) {
    const isSound = /^[-+]?\d+$/.test(word.text) && words.push(word) <= BLOCK_FIELDS.length;
    if (!isSound) throw source.refusal(word.at, "blockNumbers");
  }
  if (words.length < BLOCK_FIELDS.length) {
    throw source.refusal(row.at + row.text.trimEnd().length, "blockNumbers");
  }
  const plan = planOf(words.map(({ text }) => text));
  // Sizes come first, as the range of a position depends on them.
  for (const field of ["width", "height", "x", "y", "dx", "dy"] as const) {
    const [least, most] = rangeOf(field, plan);
    const value = plan[field];
    if (value >= least && value <= most) continue;
    const { at } = words[BLOCK_FIELDS.indexOf(field)] as Span;
    throw source.refusal(at, "blockRange", { field, least, most, value });
  }
  return plan;
}

/** One block a row. */
export function readEscapeRows(source: Source, rows: Span[]): string {
  const surplus = rows[LIMITS.blocks];
  if (surplus) throw source.refusal(surplus.at, "tooManyBlocks", { most: LIMITS.blocks });
  return escapeText(rows.map((row) => readBlock(source, row)));
}
