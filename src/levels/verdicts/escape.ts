import { type Box, clamp, sweep } from "../../core/geometry.ts";
import { aim, type Block, block, FIELD, glide } from "../../games/escape/blocks.ts";
import { BORDER, START } from "../../games/escape/rules.ts";
import { type BlockPlan, plansOf } from "../formats/escape.ts";
import type { Verdict } from "./verdict.ts";

/** About a quarter of a second, which is as fast as people react. */
const MOVES_TO_REACT = 3;

/** How many whole-pixel positions the square has along each axis. */
const PLACES = FIELD - BORDER * 2 - START.width + 1;

/** A block at the start of each move, until its path repeats, as a bouncing block's always does. */
function* orbitOf({ x, y, width, height, dx, dy }: BlockPlan): Generator<Block> {
  const mover = block(x, y, width, height, dx, dy);
  do {
    aim(mover);
    yield mover;
    ({ x: mover.x, y: mover.y } = glide(mover, 1));
  } while (mover.x !== x || mover.y !== y || mover.dx !== dx || mover.dy !== dy);
}

function hitsAtOnce(plan: BlockPlan): boolean {
  let moves = 0;
  for (const mover of orbitOf(plan)) {
    if (sweep(mover, mover.dx, mover.dy, START) < 1) return true;
    if (++moves === MOVES_TO_REACT) break;
  }
  return false;
}

/** The marks have one more row and column than there are places. */
const SIDE = PLACES + 1;

/** Each move rules out a rectangle of places. Only its corners are marked, and sums fill it in. */
function markDanger(marks: Int32Array, plan: BlockPlan): void {
  const mark = (cell: number, by: number) => (marks[cell] = (marks[cell] ?? 0) + by);
  const place = (position: number) => clamp(position - BORDER, 0, PLACES);
  for (const { x, y, width, height, dx, dy } of orbitOf(plan)) {
    const left = place(x + Math.min(0, dx) - START.width + 1);
    const right = place(x + Math.max(0, dx) + width);
    const top = place(y + Math.min(0, dy) - START.height + 1) * SIDE;
    const bottom = place(y + Math.max(0, dy) + height) * SIDE;
    mark(top + left, 1);
    mark(top + right, -1);
    mark(bottom + left, -1);
    mark(bottom + right, 1);
  }
}

/** One box for each run of unmarked places along a row. */
function spotsIn(marks: Int32Array): Box[] {
  const spots: Box[] = [];
  const above = new Int32Array(PLACES);
  for (let row = 0; row < PLACES; row++) {
    let danger = 0;
    let spot: Box | undefined;
    for (let column = 0; column < PLACES; column++) {
      above[column] = (above[column] ?? 0) + (marks[row * SIDE + column] ?? 0);
      danger += above[column] ?? 0;
      if (danger) spot = undefined;
      else if (spot) spot.width++;
      else {
        spot = { ...START, x: BORDER + column, y: BORDER + row };
        spots.push(spot);
      }
    }
  }
  return spots;
}

/** Where the square can stand for ever. */
export function findSafeSpots(text: string): Box[] {
  const marks = new Int32Array(SIDE * SIDE);
  let spots: Box[] = [];
  for (const plan of plansOf(text)) {
    markDanger(marks, plan);
    spots = spotsIn(marks);
    if (!spots.length) break;
  }
  return spots;
}

export function judgeEscape(text: string, withAdvice: boolean): Verdict {
  const cells = plansOf(text).flatMap((plan, index) => (hitsAtOnce(plan) ? index : []));
  if (cells.length) return { fault: { code: "deadlyStart", cells } };
  const safeSpots = withAdvice ? findSafeSpots(text) : [];
  return safeSpots.length ? { advice: { code: "safeSpot" }, safeSpots } : {};
}
