import { centreOf } from "../../core/geometry.ts";
import { fromMilliseconds } from "../../core/time.ts";
import { type Ball, type Court, wallsAround } from "../bricks/state.ts";

const COLUMNS = 8;
const ROWS = 5;

/** The paddle's zones. `offset` is the ball's centre less the paddle's. */
export function paddleZone(ball: Pick<Ball, "dx">, offset: number): number {
  const distance = Math.abs(offset);
  const side = offset > 0 ? 1 : -1;
  if (distance <= 4) return 2 * side;
  if (distance < 12) return 8 * Math.sign(ball.dx);
  if (distance <= 16) return 4 * side;
  return (distance <= 20 ? 11 : 15) * side;
}

export const court: Court = {
  width: 426,
  height: 310,
  // The ball's left edge stays in 16..401.
  walls: wallsAround(16, 409, 16),
  lostBelow: 290,
  paddle: { x: 193, y: 280, width: 40, height: 8 },
  paddleSpeed: 11,
  paddleJumps: true,
  servesAtStart: true,
  liveSpeed: true,
  tickLengths: {
    slow: fromMilliseconds(100),
    normal: fromMilliseconds(30),
    fast: fromMilliseconds(10),
  },
  lives: "5 3",

  bricks: () => ({
    columns: COLUMNS,
    rows: ROWS,
    // The top row takes five hits, and each row below it one fewer.
    cells: Array.from({ length: COLUMNS * ROWS }, (_, index) => ROWS - Math.floor(index / COLUMNS)),
    first: { x: 29, y: 48, width: 46, height: 20 },
    gap: 4,
  }),

  serve: () => ({ x: 209, y: 270, width: 8, height: 8, dx: -8, dy: -8 }),

  rebound: (ball, solid, isPaddle) =>
    isPaddle ? paddleZone(ball, centreOf(ball).x - centreOf(solid).x) : ball.dx,
};
