import { type Box, snap } from "../../core/geometry.ts";
import type { Grid } from "../../core/grid.ts";
import type { State } from "../../core/rules.ts";
import type { Setup, Speed } from "../../core/setup.ts";

/** A ball collides as its bounding square. Its velocity is in pixels per tick. */
export interface Ball extends Box {
  dx: number;
  dy: number;
}

/** A cell holds the hits that its brick can still take, or a mode's own mark. 0 or "" is no brick. */
export interface Bricks<Cell = number> extends Grid<Cell> {
  /** The box of the first cell, gap included. */
  first: Box;
  gap: number;
}

export interface BrickState<Cell = number> extends State {
  bricks: Bricks<Cell>;
  standing: number;
  /** The balls in flight. With none, the game waits for a serve. */
  balls: Ball[];
  paddle: Box;
  /** The held direction: -1, 0 or 1. */
  steering: number;
  /** The left edge that the pointer asks of a paddle which cannot jump there. */
  target: number | null;
  lives: number;
  tickLength: number;
  clock: number;
}

/** All that tells one brick game from another. */
export interface Court<Cell = number> {
  width: number;
  height: number;
  /** The left, right and top walls, and any others. */
  walls: readonly [Box, Box, Box, ...Box[]];
  /** A ball whose top is below this line is lost. */
  lostBelow: number;
  paddle: Box;
  /** Pixels per tick. */
  paddleSpeed: number;
  /** The paddle jumps to the pointer, rather than travel there at its speed. */
  paddleJumps: boolean;
  /** The first ball flies as soon as the run starts. */
  servesAtStart: boolean;
  /** The speed can change during a run. */
  liveSpeed: boolean;
  tickLengths: Partial<Record<Speed, number>>;
  /** The default of the `lives` attribute. */
  lives: string;
  levels?: readonly string[];
  bricks(setup: Setup): Bricks<Cell>;
  serve(paddle: Box): Ball;
  /**
   * A ball's horizontal speed after it meets the top or bottom of the paddle or a brick.
   * Its vertical speed is already reversed, and may be changed too.
   */
  rebound(ball: Ball, solid: Box, isPaddle: boolean): number;
}

/** Edges are rounded, not sizes, so that neighbours meet exactly whatever the cell size. */
export function brickBox({ first, gap, columns }: Bricks<unknown>, index: number): Box {
  const column = index % columns;
  const row = Math.floor(index / columns);
  const x = snap(first.x + column * first.width);
  const y = snap(first.y + row * first.height);
  return {
    x,
    y,
    width: snap(first.x + (column + 1) * first.width) - x - gap,
    height: snap(first.y + (row + 1) * first.height) - y - gap,
  };
}

/** Walls far thicker than any ball's step, around the room that a ball has. */
export function wallsAround(left: number, right: number, top: number): Court["walls"] {
  const far = 4096;
  return [
    { x: left - far, y: -far, width: far, height: far * 2 },
    { x: right, y: -far, width: far, height: far * 2 },
    { x: -far, y: top - far, width: far * 2, height: far },
  ];
}
