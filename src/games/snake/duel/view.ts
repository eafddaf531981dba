import { around, type Box } from "../../../core/geometry.ts";
import type { View } from "../../../core/view.ts";
import { gather } from "../../effects/gather.ts";
import { drawCue, drawFruit, drawGround, sizeOf } from "../arcade/garden-view.ts";
import { along, drawSnake } from "../arcade/snake-view.ts";
import { CELL } from "../rules.ts";
import { APPLES_TO_WIN, applesOf, type DuelState } from "./rules.ts";

const SIDES = [
  { player: 0, color: "player", digit: "M11 5h3v14h-3V9l-3 1V7z" },
  { player: 1, color: "brick-5", digit: "M7 5h10v8.5h-7V16h7v3H7v-8.5h7V8H7z" },
] as const;

/** The race for apples: the first `count` of a row of pips in a snake's own corner. */
function pipsOf(state: DuelState, player: number, count: number, radius: number): Box[] {
  const { width, height } = sizeOf(state);
  return Array.from({ length: count }, (_, pip) => {
    const x = 11 + pip * 11;
    return around(player ? { x: width - x, y: 11 } : { x, y: height - 11 }, radius);
  });
}

export const view: View<DuelState> = {
  size: sizeOf,
  isMoving: () => true,
  readouts: ({ wins, hasBot }) => [
    ["first", wins[0]],
    [hasBot ? "bot" : "second", wins[1]],
  ],

  scenery(pen, state, area) {
    drawGround(pen, state, area);
    const isInRace = area.y < CELL || area.y + area.height > sizeOf(state).height - CELL;
    pen.alpha = 0.4;
    for (const { player, color } of isInRace ? SIDES : []) {
      for (const pip of pipsOf(state, player, APPLES_TO_WIN, 2)) pen.fill(pip, color, 2);
    }
    pen.alpha = 1;
  },

  actors(pen, state, { now }) {
    const { board, snakes } = state;
    for (const { player, color } of SIDES) {
      const eaten = pipsOf(state, player, applesOf(snakes[player]), 4);
      gather(pen, eaten);
      for (const pip of eaten) pen.fill(pip, color, 4);
    }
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
