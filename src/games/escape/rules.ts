import { type Box, GRAIN, type Point, snap, sweep } from "../../core/geometry.ts";
import type { Move, Report, Rules, State } from "../../core/rules.ts";
import { SECOND, toMilliseconds } from "../../core/time.ts";
import { aim, type Block, classicBlocks, FIELD, glide, moveLength } from "./blocks.ts";

export const BORDER = 50;
export const START: Box = { x: 205, y: 205, width: 40, height: 40 };
export const BRILLIANT_MILLISECONDS = 18_000;

/** Pixels per unit of time, rounded down so that no direction beats 400 px a second. */
const keyStep = (share: number) => Math.floor((400 * share) / SECOND / GRAIN) * GRAIN;
const STRAIGHT_STEP = keyStep(1);
const DIAGONAL_STEP = keyStep(Math.SQRT1_2);

export interface EscapeState extends State {
  square: Box;
  /** Where on the square the pointer holds it. */
  grip: Point | null;
  steering: Point;
  blocks: Block[];
  /** The move that the blocks are making, counted from 1, and when it began. */
  move: number;
  moveStart: number;
  /** 2 at the slow speed. */
  slowness: number;
}

/** How much of the present move has passed at `time`. */
export const partOfMove = (state: EscapeState, time: number): number =>
  (time - state.moveStart) / (moveLength(state.move) * state.slowness);

/** The part of a step after which an edge at `position` enters the border; 1 or more is never. */
function reachesBorder(position: number, size: number, step: number): number {
  if (!step) return 1;
  return ((step < 0 ? BORDER : FIELD - BORDER - size) - position) / step;
}

/**
 * Moves the square by (dx, dy) and the blocks to `part` of their move, all at once.
 * Each block is tested against the square's whole path, as seen from that block.
 */
function moveAll(state: EscapeState, dx: number, dy: number, part: number, report: Report): void {
  const { square } = state;
  let free = Math.min(
    1,
    reachesBorder(square.x, square.width, dx),
    reachesBorder(square.y, square.height, dy),
  );
  for (const block of state.blocks) {
    const { x, y } = glide(block, part);
    free = Math.min(free, sweep(square, dx - (x - block.x), dy - (y - block.y), block));
    block.x = x;
    block.y = y;
  }
  square.x = snap(square.x + dx * free);
  square.y = snap(square.y + dy * free);
  if (free < 1) {
    state.status = "lost";
    report("crash", square);
  }
}

function grab(state: EscapeState, pointer: Point): boolean {
  const { square } = state;
  const x = pointer.x - square.x;
  const y = pointer.y - square.y;
  if (x < 0 || x > square.width || y < 0 || y > square.height) return false;
  state.grip = { x, y };
  state.steering = { x: 0, y: 0 };
  return true;
}

function drag(state: EscapeState, pointer: Point, report: Report): boolean {
  const { square, grip } = state;
  if (!grip) return false;
  const dx = pointer.x - grip.x - square.x;
  const dy = pointer.y - grip.y - square.y;
  if (!dx && !dy) return false;
  moveAll(state, dx, dy, partOfMove(state, state.time), report);
  return true;
}

function steer(state: EscapeState, { kind, x, y }: Move): boolean {
  const isSame = x === state.steering.x && y === state.steering.y;
  if (isSame && !(kind === "release" && state.grip)) return false;
  state.steering = { x, y };
  state.grip = null;
  return true;
}

/** A first state with these blocks. */
export function beginWith(blocks: Block[], isSlow: boolean): EscapeState {
  for (const block of blocks) aim(block);
  return {
    status: "ready",
    score: 0,
    time: 0,
    due: 1,
    square: { ...START },
    grip: null,
    steering: { x: 0, y: 0 },
    blocks,
    move: 1,
    moveStart: 0,
    slowness: isSlow ? 2 : 1,
  };
}

export const rules: Rules<EscapeState> = {
  speeds: ["slow", "normal"],
  scoring: "survived",
  begin: ({ speed }) => beginWith(classicBlocks(), speed === "slow"),

  input(state, move, report) {
    if (move.kind === "press") return grab(state, move);
    if (move.kind === "point") return drag(state, move, report);
    return (move.kind === "steer" || move.kind === "release") && steer(state, move);
  },

  tick(state, report) {
    const { x, y } = state.steering;
    const step = x && y ? DIAGONAL_STEP : STRAIGHT_STEP;
    const part = partOfMove(state, state.time);
    moveAll(state, x * step, y * step, part, report);
    if (part === 1) {
      state.move++;
      state.moveStart = state.time;
      for (const block of state.blocks) aim(block);
    }
    state.score = toMilliseconds(state.time);
    state.due = state.time + 1;
  },
};
