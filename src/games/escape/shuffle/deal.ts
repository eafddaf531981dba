import { inset, sweep } from "../../../core/geometry.ts";
import { roll, type Seeded } from "../../../core/random.ts";
import { SECOND } from "../../../core/time.ts";
import { aim, type Block, block, FIELD, glide, moveLength } from "../blocks.ts";
import { START } from "../rules.ts";

export type Range = readonly [least: number, most: number];

/** A kind of block: its two sides, and its step on each axis. */
export interface Breed {
  long: Range;
  short: Range;
  step: Range;
}

/** A square that stays at the start is safe for this long, with a little room to spare. */
const FAIR_MOVES = Math.ceil((SECOND * 2) / moveLength(1));
const REFUGE = inset(START, -6);

export const rollIn = (dice: Seeded, [least, most]: Range): number =>
  least + roll(dice, most - least + 1);

/** A block of a breed, anywhere on the field. */
export function rollBlock(dice: Seeded, { long, short, step }: Breed): Block {
  const sides = [rollIn(dice, long), rollIn(dice, short)];
  const [width = 0, height = 0] = roll(dice, 2) ? sides : sides.reverse();
  const place = (side: number) => rollIn(dice, [1, FIELD - side - 1]);
  const pace = () => rollIn(dice, step) * (roll(dice, 2) ? 1 : -1);
  return block(place(width), place(height), width, height, pace(), pace());
}

function sparesTheStart(dealt: Block): boolean {
  const mover = { ...dealt };
  for (let move = 0; move < FAIR_MOVES; move++) {
    aim(mover);
    if (sweep(mover, mover.dx, mover.dy, REFUGE) <= 1) return false;
    Object.assign(mover, glide(mover, 1));
  }
  return true;
}

const commonFactor = (a: number, b: number): number => (b ? commonFactor(b, a % b) : a);

/** If a block's crossings of the two axes never fall in step, it comes everywhere: nobody can hide. */
function roamsEverywhere({ x, y, width, height, dx, dy }: Block): boolean {
  const crossing = (at: number, side: number, step: number) =>
    Math.ceil(at / Math.abs(step)) + Math.ceil((FIELD - side - at) / Math.abs(step));
  return commonFactor(crossing(x, width, dx), crossing(y, height, dy)) === 1;
}

/** One block of each breed, apart from each other, and none a danger for the first two seconds. */
export function dealBlocks(dice: Seeded, breeds: readonly Breed[]): Block[] {
  const blocks: Block[] = [];
  for (const breed of breeds) {
    let dealt: Block;
    const isApart = (other: Block) => sweep(inset(dealt, -10), 0, 0, other) > 0;
    do dealt = rollBlock(dice, breed);
    while (!(roamsEverywhere(dealt) && blocks.every(isApart) && sparesTheStart(dealt)));
    blocks.push(dealt);
  }
  return blocks;
}
