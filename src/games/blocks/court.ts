import { type Box, centreOf } from "../../core/geometry.ts";
import { parseGrid } from "../../core/grid.ts";
import { levelOf } from "../../core/rules.ts";
import { SECOND } from "../../core/time.ts";
import { type Ball, type Court, wallsAround } from "../bricks/state.ts";

const WIDTH = 700;
const BALL = 15;
const levels = ["0000000|0111110|0111110|0111110|0111110|"];

/** A ball leaves toward the end that it meets in the outer tenth; elsewhere it keeps its way. */
export function outerTenths(ball: Ball, solid: Box): number {
  const tenths = (centreOf(ball).x - solid.x) * 10;
  if (tenths <= solid.width) return -Math.abs(ball.dx);
  return tenths >= solid.width * 9 ? Math.abs(ball.dx) : ball.dx;
}

export const court: Court = {
  width: WIDTH,
  height: 500,
  walls: wallsAround(0, WIDTH, 0),
  lostBelow: 500,
  paddle: { x: 300, y: 480, width: 100, height: 20 },
  paddleSpeed: 5,
  paddleJumps: false,
  servesAtStart: false,
  liveSpeed: false,
  tickLengths: { slow: SECOND / 30, normal: SECOND / 60, fast: SECOND / 100 },
  lives: "1",
  levels,

  bricks(setup) {
    const map = parseGrid(levelOf(setup, levels));
    const first = { x: 0, y: 0, width: WIDTH / map.columns, height: Math.min(20, 300 / map.rows) };
    return { ...map, first, gap: 0 };
  },

  serve: (paddle) => ({
    x: centreOf(paddle).x - BALL / 2,
    y: paddle.y - BALL,
    width: BALL,
    height: BALL,
    dx: -5,
    dy: -5,
  }),

  rebound: outerTenths,
};
