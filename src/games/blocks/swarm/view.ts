import { type Box, clamp } from "../../../core/geometry.ts";
import type { Pen, Readout, View } from "../../../core/view.ts";
import { fly } from "../../bricks/flight.ts";
import type { Bricks } from "../../bricks/state.ts";
import { paddleShown, serveNotice, shareOfTick } from "../../bricks/view.ts";
import { gather } from "../../effects/gather.ts";
import { trail } from "../../effects/motion.ts";
import { coast, type SwarmBall } from "./ball.ts";
import { colourOfRow } from "./colours.ts";
import { court } from "./court.ts";
import { type SwarmState, withoutBlocks } from "./rules.ts";

/** Up to this many balls, each has a trail. */
const FEW_BALLS = 4;

const colourOf = ({ isLoose }: SwarmBall) => (isLoose ? "goal" : "ball");

/** The first and the last of `count` cells that a span touches. */
const cellsUnder = (from: number, length: number, size: number, count: number) =>
  [
    Math.max(0, Math.floor(from / size)),
    clamp(Math.floor((from + length) / size), -1, count - 1),
  ] as const;

/**
 * Draws each run of blocks in a row as one bar, and then rules the joints across them all.
 * That is a few hundred shapes for thousands of blocks.
 */
function drawBlocks(pen: Pen, bricks: Bricks, area: Box): void {
  const { first, columns, rows, cells } = bricks;
  const { width, height } = first;
  const [left, right] = cellsUnder(area.x - first.x, area.width, width, columns);
  const [top, bottom] = cellsUnder(area.y - first.y, area.height, height, rows);
  const joint = Math.min(1, height / 4, width / 4);
  let isEmpty = true;
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      const start = column;
      while (column <= right && cells[row * columns + column]) column++;
      if (column === start) continue;
      isEmpty = false;
      const bar = {
        x: first.x + start * width,
        y: first.y + row * height,
        width: (column - start) * width,
        height,
      };
      pen.fill(bar, colourOfRow(bricks, row));
    }
  }
  if (isEmpty) return;
  for (let column = left; column <= right + 1; column++)
    pen.fill({ ...area, x: first.x + column * width, width: joint }, "field");
  for (let row = top; row <= bottom + 1; row++)
    pen.fill({ ...area, y: first.y + row * height, height: joint }, "field");
}

export const view: View<SwarmState> = {
  size: () => court,
  isMoving: (state) => state.due !== null,
  notice: serveNotice,
  readouts: ({ balls, lives }, setup) => [
    ["swarm", balls.length],
    ["level", setup.stage],
    ...(setup.lives && setup.lives !== court.lives ? [["balls", lives] as Readout] : []),
  ],

  scenery: (pen, { bricks }, area) => drawBlocks(pen, bricks, area),

  actors(pen, state, { now, pointer }) {
    const ahead = shareOfTick(state, now);
    const paddle = paddleShown(court, state, ahead, pointer);
    pen.tile(paddle, "player", paddle.height / 2);
    const open = withoutBlocks(state);
    const balls = state.balls.map((ball) => {
      const shown = { ...ball };
      if (!coast(state, shown, ahead)) fly(court, ball.isLoose ? open : state, shown, ahead);
      return shown;
    });
    if (balls.length <= FEW_BALLS) {
      for (const ball of balls)
        trail(pen, ball, { x: ball.dx * 3, y: ball.dy * 3 }, colourOf(ball));
    }
    const { first, rows } = state.bricks;
    const isInOpen = (ball: Box) => ball.y > first.y + rows * first.height;
    const inOpen = balls.filter(isInOpen);
    if (inOpen.length > FEW_BALLS) gather(pen, inOpen);
    for (const ball of [...inOpen, ...balls.filter((ball) => !isInOpen(ball))]) {
      pen.fill(ball, colourOf(ball), ball.width);
    }
    if (!state.balls.length && state.lives) pen.fill(court.serve(paddle), "ball", 4);
  },
};
