import { type Box, type Point, snap } from "../../core/geometry.ts";
import { fromMilliseconds } from "../../core/time.ts";

export const FIELD = 450;

/** A block glides by (dx, dy) in each move, from where it stood when that move began. */
export interface Block extends Box {
  dx: number;
  dy: number;
  from: Point;
}

export const block = (
  x: number,
  y: number,
  width: number,
  height: number,
  dx: number,
  dy: number,
): Block => ({ x, y, width, height, dx, dy, from: { x, y } });

export const classicBlocks = (): Block[] => [
  block(270, 60, 60, 50, -10, 12),
  block(300, 330, 100, 20, -12, -20),
  block(70, 320, 30, 60, 15, -13),
  block(70, 70, 60, 60, 17, 11),
];

/** Milliseconds per move, for each hundred moves. */
const PACE = [80, 60, 40, 30, 20];
const FINAL_PACE = 10;

/** How long a move takes. Moves count from 1. */
export const moveLength = (move: number): number =>
  fromMilliseconds(PACE[Math.floor((move - 1) / 100)] ?? FINAL_PACE);

/** Readies a block for its next move: at an edge of the field, a bounce is a change of sign. */
export function aim(block: Block): void {
  if (block.x <= 0 || block.x >= FIELD - block.width) block.dx = 0 - block.dx;
  if (block.y <= 0 || block.y >= FIELD - block.height) block.dy = 0 - block.dy;
  block.from = { x: block.x, y: block.y };
}

/** Where a block is when `part` (0 to 1) of its move has passed. */
export const glide = ({ from, dx, dy }: Block, part: number): Point => ({
  x: snap(from.x + dx * part),
  y: snap(from.y + dy * part),
});
