import { overlap } from "../../../src/core/geometry.ts";
import { type Ball, type Bricks, brickBox } from "../../../src/games/bricks/state.ts";

/** The test that most of us write first. It is wrong, and no game here uses it. */
export function naiveTick(ball: Ball, bricks: Bricks): void {
  ball.x += ball.dx;
  ball.y += ball.dy;
  for (const [index, isStanding] of bricks.cells.entries()) {
    const { x, y } = overlap(ball, brickBox(bricks, index));
    if (isStanding && x > 0 && y > 0) {
      bricks.cells[index] = 0;
      ball.dy = -ball.dy;
    }
  }
}
