import type { AddOn, Cabinet } from "../cabinet-types.ts";

/** Keys by position, whatever the layout prints on them. The order is that of `DIRECTIONS`, twice. */
const DIRECTION_KEYS = [
  "ArrowUp",
  "ArrowRight",
  "ArrowDown",
  "ArrowLeft",
  "KeyW",
  "KeyD",
  "KeyS",
  "KeyA",
];

/** The action button starts and serves in one press, but only resumes after a pause. */
export function act({ status, togglePlay, send }: Cabinet): void {
  if (status !== "playing") togglePlay();
  if (status !== "paused") send("act");
}

/** The keyboard, heard only while the field has focus. */
export const keys: AddOn = (cabinet) => {
  const { frame, send, togglePlay } = cabinet;
  let held: boolean[] = [];

  function hold(key: number, isDown: boolean) {
    held[key] = isDown;
    const isHeld = (direction: number) => (held[direction] || held[direction + 4] ? 1 : 0);
    send("steer", isHeld(1) - isHeld(3), isHeld(2) - isHeld(0));
  }

  frame.field.onkeydown = (event) => {
    const { code } = event;
    const key = DIRECTION_KEYS.indexOf(code);
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (key < 0 && !/^(Space|Enter|KeyP)$/.test(code)) return;
    event.preventDefault();
    if (event.repeat) return;

    if (key >= 0) {
      // With two players, the second has the letters.
      send("turn", key % 4, cabinet.mode?.players ? key >> 2 : 0);
      hold(key, true);
    } else if (code === "KeyP") togglePlay();
    else act(cabinet);
  };
  frame.field.onkeyup = ({ code }) => hold(DIRECTION_KEYS.indexOf(code), false);
  // Keys that went up during a pause were not heard.
  cabinet.on("play", () => (held = []));
  frame.field.onblur = () => {
    held = [];
    send("steer");
  };
};
