import { around, type Box, centreOf, inset } from "../../core/geometry.ts";
import type { Pen, View } from "../../core/view.ts";
import { FIELD, glide } from "./blocks.ts";
import { BORDER, BRILLIANT_MILLISECONDS, type EscapeState, partOfMove, START } from "./rules.ts";

const field = { x: 0, y: 0, width: FIELD, height: FIELD };
const FACE = "M7 8h3v5H7zm7 0h3v5h-3z";
const CRASHED_FACE = "M5 10h5v2H5zm9 0h5v2h-5z";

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
    pen.fill(field, "wall");
    pen.fill(inset(field, BORDER), "field");
    for (let line = BORDER * 2; line < FIELD - BORDER; line += BORDER) {
      pen.fill({ x: line - 1, y: BORDER, width: 2, height: FIELD - BORDER * 2 }, "grid");
      pen.fill({ x: BORDER, y: line - 1, width: FIELD - BORDER * 2, height: 2 }, "grid");
    }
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
    pen.icon(square, "field", isLost ? CRASHED_FACE : FACE);
  },
};
