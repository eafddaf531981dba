import { around, type Box, centreOf, inset } from "../../core/geometry.ts";
import type { Color, Pen, View } from "../../core/view.ts";
import { FIELD, glide } from "./blocks.ts";
import { BORDER, BRILLIANT_MILLISECONDS, type EscapeState, partOfMove, START } from "./rules.ts";

const field = { x: 0, y: 0, width: FIELD, height: FIELD };
const room = inset(field, BORDER);

const SCENERY: [Box, Color][] = [
  ...[0, FIELD - BORDER].flatMap((at) => crossing({ ...field, x: at, width: BORDER }, "wall")),
  ...[2, 3, 4, 5, 6, 7].flatMap((line) =>
    crossing({ ...room, x: line * BORDER - 1, width: 2 }, "grid"),
  ),
];

/** An upright stripe, and the same one lying down. */
function crossing(stripe: Box, color: Color): [Box, Color][] {
  const { x, y, width, height } = stripe;
  return [
    [stripe, color],
    [{ x: y, y: x, width: height, height: width }, color],
  ];
}

/** A finger holds the square by a knob this far below it, and so does not hide it. */
export const HANDLE = 70;

function drawHandle(pen: Pen, square: Box): void {
  const { x, y } = centreOf(square);
  pen.alpha = 0.35;
  pen.fill({ x: x - 2, y, width: 4, height: HANDLE - 22 }, "player");
  pen.fill(around({ x, y: y + HANDLE }, 22), "player", 22);
  pen.alpha = 1;
}

export const view: View<EscapeState> = {
  size: () => field,
  isMoving: () => true,
  notice: ({ status, score }) =>
    status === "lost" && score >= BRILLIANT_MILLISECONDS && "brilliant",

  scenery(pen) {
    for (const [box, color] of SCENERY) pen.fill(box, color);
  },

  actors(pen, state, { now, pointer, touch }) {
    const { grip, status } = state;
    const isLost = status === "lost";
    const square = { ...state.square };
    if (pointer && grip) Object.assign(square, { x: pointer.x - grip.x, y: pointer.y - grip.y });

    for (const block of state.blocks) {
      pen.tile({ ...block, ...glide(block, partOfMove(state, now)) }, "hazard", 3);
    }
    if (isLost) {
      // Where to grab for the next round.
      pen.alpha = 0.35;
      pen.fill(START, "player", 3);
      pen.alpha = 1;
    }
    if (touch) drawHandle(pen, isLost ? START : square);
    pen.tile(square, "player", 3);
    const eye = isLost ? { width: 7, height: 3 } : { width: 5, height: 8 };
    for (const across of [11, 24])
      pen.fill({ ...eye, x: square.x + across, y: square.y + 13 }, "field");
  },
};
