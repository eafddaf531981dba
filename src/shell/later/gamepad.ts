import { DIRECTIONS } from "../../core/geometry.ts";
import type { AddOn } from "../cabinet-types.ts";
import { act } from "../controls/keys.ts";

/** Buttons of the standard mapping. The pad's are in the order of `DIRECTIONS`. */
const PAD = [12, 15, 13, 14];
const ACTION = 0;
const START = 9;
const DEAD_ZONE = 0.45;

function read({ buttons, axes: [x = 0, y = 0] }: Gamepad) {
  const isDown = (button = 0) => Boolean(buttons[button]?.pressed);
  const tilts = DIRECTIONS.map((way, index) => (isDown(PAD[index]) ? 1 : way.x * x + way.y * y));
  const [up = 0, right = 0, down = 0, left = 0] = tilts.map((tilt) => Number(tilt > DEAD_ZONE));
  const most = Math.max(...tilts);
  return {
    x: right - left,
    y: down - up,
    // A stick is never quite straight, so only its strongest direction turns.
    direction: most > DEAD_ZONE ? tilts.indexOf(most) : -1,
    action: isDown(ACTION),
    start: isDown(START),
  };
}

/** A gamepad sends no events, so it is read every frame, but only while the game has focus. */
export const addOn: AddOn = (cabinet) => {
  const before = new Map<number, ReturnType<typeof read>>();
  let isAwake = false;

  function poll() {
    isAwake = false;
    const pads = cabinet.host.matches(":focus-within")
      ? navigator.getGamepads().filter((pad) => pad !== null)
      : [];
    for (const [place, pad] of pads.entries()) {
      const now = read(pad);
      const last = before.get(pad.index) ?? read({ ...pad, buttons: [], axes: [] });
      before.set(pad.index, now);
      const player = cabinet.mode?.players ? place % 2 : 0;
      if (now.direction >= 0 && now.direction !== last.direction)
        cabinet.send("turn", now.direction, player);
      if (now.x !== last.x || now.y !== last.y) cabinet.send("steer", now.x, now.y);
      if (now.action && !last.action) act(cabinet);
      if (now.start && !last.start) cabinet.togglePlay();
    }
    if (pads.length) wake();
  }

  function wake() {
    if (!isAwake) requestAnimationFrame(poll);
    isAwake = true;
  }
  cabinet.frame.root.addEventListener("focusin", wake);
  cabinet.on("change", () => {
    if (cabinet.host.matches(":focus-within")) wake();
  });
};
