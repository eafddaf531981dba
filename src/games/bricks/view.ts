import { type Box, clamp, type Point } from "../../core/geometry.ts";
import { eachCellIn } from "../../core/grid.ts";
import { SECOND } from "../../core/time.ts";
import type { Pen, View } from "../../core/view.ts";
import { fly } from "./flight.ts";
import { paddleAfter, paddleUnder } from "./paddle.ts";
import { type BrickState, brickBox, type Court } from "./state.ts";

/** How much of the coming tick has passed, from 0 to 1. */
export const shareOfTick = (state: BrickState<unknown>, now: number): number =>
  clamp(1 - ((state.due ?? Infinity) - now) / state.tickLength, 0, 1);

/** Where to draw the paddle: under the pointer, or as far as it has been steered. */
export const paddleShown = (
  court: Court<unknown>,
  state: BrickState<unknown>,
  ahead: number,
  pointer?: Point,
): Box => ({
  ...state.paddle,
  x:
    pointer && court.paddleJumps
      ? paddleUnder(court, state, pointer.x)
      : paddleAfter(court, state, ahead),
});

export const serveNotice = (state: BrickState<unknown>) =>
  state.status === "playing" && !state.balls.length && "serve";

export const brickView = (
  court: Court,
  drawBrick: (pen: Pen, box: Box, hitsLeft: number) => void,
): View<BrickState> => ({
  size: () => court,
  isMoving: (state) => state.due !== null,
  notice: serveNotice,
  readouts: (state) => [
    ["balls", state.lives],
    ["time", Math.floor(state.clock / SECOND)],
  ],

  scenery(pen, { bricks }, area) {
    for (const wall of court.walls) pen.fill(wall, "wall");
    eachCellIn(bricks, bricks.first, area, (index) => {
      const hitsLeft = bricks.cells[index];
      if (hitsLeft) drawBrick(pen, brickBox(bricks, index), hitsLeft);
    });
  },

  actors(pen, state, { now, pointer }) {
    // Things are drawn where the coming tick will have taken them by now, bounces included.
    const ahead = shareOfTick(state, now);
    const paddle = paddleShown(court, state, ahead, pointer);
    pen.tile(paddle, "player", paddle.height / 2);

    for (const ball of state.balls) {
      const drawn = { ...ball };
      fly(court, state, drawn, ahead);
      pen.fill(drawn, "ball", ball.width);
    }
    if (!state.balls.length && state.lives) {
      const waiting = court.serve(paddle);
      pen.fill(waiting, "ball", waiting.width);
    }
  },
});
