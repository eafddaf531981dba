import { centreOf, clamp, inset } from "../../../core/geometry.ts";
import type { Pen, View } from "../../../core/view.ts";
import { CELL } from "../rules.ts";
import { boxOf } from "./garden.ts";
import {
  drawCue,
  drawFruit,
  drawGround,
  drawPortals,
  drawToadstool,
  drawWall,
  sizeOf,
} from "./garden-view.ts";
import { WALL } from "./level.ts";
import type { ArcadeState } from "./rules.ts";
import { along, drawSnake, partOfStep } from "./snake-view.ts";

/** In cells: how far the snake sees in fog, and over how much of that its sight fades. */
const SIGHT = 4.2;
const FADE = 1.6;

/** An apple in the fog still glimmers, so that nobody has to comb the board for it. */
const GLIMMER = 0.6;

/** The board is in full view until the start, and again at the end. */
const isFoggy = ({ modifiers, status }: ArcadeState) =>
  status === "playing" && modifiers.includes("fog");

/** How well each cell is seen, from 0 to 1. */
function lightAround(state: ArcadeState, now: number): (cell: number) => number {
  if (!isFoggy(state)) return () => 1;
  const { board } = state;
  const { width, height } = sizeOf(state);
  const { cell, way } = state.snakes[0].body[0];
  const head = along(board, cell, way, partOfStep(state, now) - 1);
  const gap = (apart: number, length: number) =>
    board.wraps ? Math.min(Math.abs(apart), length - Math.abs(apart)) : apart;
  return (lit) => {
    const { x, y } = centreOf(boxOf(board, lit));
    const away = Math.hypot(gap(x - head.x, width), gap(y - head.y, height)) / CELL;
    return clamp((SIGHT - away) / FADE, 0, 1);
  };
}

function drawLitGround(pen: Pen, { board }: ArcadeState, light: (cell: number) => number): void {
  for (const [cell, kind] of board.cells.entries()) {
    pen.alpha = light(cell);
    if (!pen.alpha) continue;
    if (kind === WALL) drawWall(pen, boxOf(board, cell));
    else pen.fill(inset(boxOf(board, cell), 0.5), "field", 3);
  }
}

export const view: View<ArcadeState> = {
  size: sizeOf,
  isMoving: () => true,
  readouts: ({ goal, score }, { stage }) =>
    goal
      ? [
          ["toGo", goal - score],
          ["stage", stage],
        ]
      : [],

  scenery(pen, state, area) {
    if (!isFoggy(state)) return drawGround(pen, state, area);
    pen.alpha = 0.55;
    pen.fill(area, "wall");
    pen.alpha = 1;
  },

  actors(pen, state, { now }) {
    const { board, snakes } = state;
    const light = lightAround(state, now);
    if (isFoggy(state)) drawLitGround(pen, state, light);
    for (const toadstool of state.toadstools) {
      pen.alpha = light(toadstool.cell);
      if (pen.alpha) drawToadstool(pen, board, toadstool, now);
    }
    for (const apple of state.apples) {
      pen.alpha = Math.max(light(apple.cell), GLIMMER);
      drawFruit(pen, state, apple, now);
    }
    pen.alpha = 1;
    drawSnake(pen, state, snakes[0], now, "player");
    drawPortals(pen, board, now);
    if (state.steppedAt === null) drawCue(pen, board, snakes[0], now, "player");
  },
};
