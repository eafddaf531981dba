import { toMilliseconds } from "../core/time.ts";
import type { AddOn } from "./cabinet-types.ts";

/** Draws the game, and wakes it when it next has work: by frame if it moves, by timer if it steps. */
export const screen: AddOn = (cabinet) => {
  const { frame, host } = cabinet;
  let request = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function onFrame() {
    request = 0;
    cabinet.update();
  }

  cabinet.on("happen", frame.painter.touch);

  cabinet.on("change", () => {
    const { mode, shown } = cabinet;
    cancelAnimationFrame(request);
    request = 0;
    if (host.isConnected) frame.dress(shown && mode?.view.size(shown.state));
  });

  cabinet.on("tick", () => {
    const { mode, shown, play } = cabinet;
    clearTimeout(timer);
    // With a frame on its way, drawing waits for it.
    if (request || !mode || !shown || !play) return;
    const { view } = mode;
    const { state } = shown;
    const isPlaying = cabinet.status === "playing";
    const isMoving = isPlaying && view.isMoving(state);
    const now = shown === play.run ? play.now : 0;

    cabinet.tell("aim");
    const pen = frame.painter.clear(view, state, isMoving);
    view.actors(pen, state, { now, pointer: play.path.at(-1), touch: cabinet.isTouch });
    cabinet.tell("draw", pen, now);

    if (isMoving || (isPlaying && play.path.length)) request = requestAnimationFrame(onFrame);
    else if (isPlaying && state.due)
      timer = setTimeout(onFrame, toMilliseconds(state.due - now) + 1);
  });
};
