import { around, centreOf, touches } from "../core/geometry.ts";
import type { EscapeState } from "../games/escape/rules.ts";
import { HANDLE } from "../games/escape/view.ts";
import type { AddOn } from "../shell/cabinet-types.ts";
import { scaleOf } from "../shell/scale.ts";

const SLACK_CSS_PIXELS = 12;

/** In Escape a finger may take the square by the handle below it, and need not be exact. */
export const handle: AddOn = (cabinet) => {
  cabinet.reach = (point) => {
    const state = (cabinet.next ?? cabinet.play)?.run.state as EscapeState | undefined;
    if (!state) return;
    const { square } = state;
    const finger = around(point, SLACK_CSS_PIXELS / scaleOf(cabinet));
    const grip = { ...square, height: square.height + HANDLE };
    return touches(finger, grip) ? centreOf(square) : undefined;
  };
};
