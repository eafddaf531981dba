import { around } from "../../../core/geometry.ts";
import type { Pen, View } from "../../../core/view.ts";
import { gather } from "../../effects/gather.ts";
import { drawCue, drawFruit, drawGround, sizeOf } from "../arcade/garden-view.ts";
import { along, drawSnake } from "../arcade/snake-view.ts";
import { CELL } from "../rules.ts";
import { APPLES_TO_WIN, applesOf, type DuelState } from "./rules.ts";

const SIDES = [
  { player: 0, color: "player", digit: "M11 5h3v14h-3V9l-3 1V7z" },
  { player: 1, color: "brick-5", digit: "M7 5h10v8.5h-7V16h7v3H7v-8.5h7V8H7z" },
] as const;

/** The race for apples: a row of pips in each snake's own corner. */
function drawRace(pen: Pen, state: DuelState, { player, color }: (typeof SIDES)[number]): void {
  const { width, height } = sizeOf(state);
  const eaten = applesOf(state.snakes[player]);
  const pips = Array.from({ length: APPLES_TO_WIN }, (_, pip) => {
    const x = 11 + pip * 11;
    return around(player ? { x: width - x, y: 11 } : { x, y: height - 11 }, pip < eaten ? 4 : 2);
  });
  gather(pen, pips);
  for (const [pip, box] of pips.entries()) {
    pen.alpha = pip < eaten ? 1 : 0.4;
    pen.fill(box, color, 4);
  }
  pen.alpha = 1;
}

export const view: View<DuelState> = {
  size: sizeOf,
  isMoving: () => true,
  scenery: drawGround,
  readouts: ({ wins, hasBot }) => [
    ["first", wins[0]],
    [hasBot ? "bot" : "second", wins[1]],
  ],

  actors(pen, state, { now }) {
    const { board, snakes } = state;
    for (const side of SIDES) drawRace(pen, state, side);
    for (const apple of state.apples) drawFruit(pen, state, apple, now);
    for (const { player, color, digit } of SIDES) {
      const snake = snakes[player];
      drawSnake(pen, state, snake, now, color, player === 1);
      if (state.steppedAt !== null) continue;
      const badge = around(along(board, snake.body[1]?.cell ?? 0, 0, 1.1), CELL / 2.2);
      pen.fill(badge, color, 5);
      pen.icon(badge, "field", digit);
      drawCue(pen, board, snake, now, color);
    }
  },
};
