import type { Point } from "../../core/geometry.ts";
import type { AddOn } from "../cabinet-types.ts";
import { iconButton, make } from "../dom.ts";
import { scaleOf } from "../scale.ts";

const SWIPE_CSS_PIXELS = 22;

/** In the order of `DIRECTIONS`. */
const ARROWS = [
  ["up", "m5 15 7-7 7 7"],
  ["right", "m9 5 7 7-7 7"],
  ["down", "m5 9 7 7 7-7"],
  ["left", "m15 5-7 7 7 7"],
] as const;

/** Turns by swipe, several to a stroke. */
export const swipes: AddOn = (cabinet) => {
  const { frame } = cabinet;
  let from: Point | undefined;

  frame.stage.onpointerdown = (event) => {
    if (event.isPrimary) from = frame.locator()(event);
  };
  frame.stage.onpointermove = (event) => {
    if (!from || !event.isPrimary || !event.buttons || cabinet.status !== "playing") return;
    const to = frame.locator()(event);
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    if (Math.hypot(dx, dy) * scaleOf(cabinet) < SWIPE_CSS_PIXELS) return;
    from = to;
    cabinet.send("turn", Math.abs(dx) > Math.abs(dy) ? 2 - Math.sign(dx) : 1 + Math.sign(dy));
  };
};

/** Four direction buttons under the field. */
export const directionPad: AddOn = (cabinet) => {
  const { frame } = cabinet;
  const pad = make(frame.root, "div", { part: "pad", dir: "ltr" });
  frame.css +=
    "[part=pad] button{flex:0 1 88px;margin:8px 4px 0;background:#8883;touch-action:none}";
  frame.stage.after(pad);

  // Left and right lie at the ends, under the thumbs.
  for (const direction of [3, 0, 2, 1] as const) {
    const [label, arrow] = ARROWS[direction];
    const turn = () => cabinet.send("turn", direction);
    // A press acts at once; a click with no press behind it comes from a keyboard.
    const button = iconButton(pad, arrow, ({ detail }) => (detail ? frame.field.focus() : turn()));
    button.onpointerdown = turn;
    cabinet.on("change", () => (button.title = cabinet.text(label)));
  }
};
