import { toMilliseconds } from "../core/time.ts";
import type { AddOn } from "./cabinet-types.ts";
import { endTask } from "./end-task.ts";

/**
 * Where showing the canvas takes longer than a refresh, Chromium runs nothing but pointer moves and
 * frames: the page's timers starve, and so does the freeing of old frames. So every few frames a
 * task is queued, and drawing waits if that has not run some frames later.
 */
const FRAMES_TO_TASK = 8;
const FRAMES_TO_WAIT = 12;

/** Draws the game, and wakes it when it next has work: each frame if it moves, or else when it is due. */
export const screen: AddOn = (cabinet) => {
  const { frame, host, pacer } = cabinet;
  const { painter } = frame;
  const { pen } = painter;
  let frames = 0;

  cabinet.on("happen", painter.touch);

  cabinet.on("change", () => {
    const { mode, shown } = cabinet;
    frames = 0;
    pacer.cancelWake();
    if (host.isConnected) frame.dress(shown && mode?.view.size(shown.state));
  });

  cabinet.on("tick", () => {
    const { mode, shown, play } = cabinet;
    if (pacer.isFrameComing || !mode || !shown || !play) return;
    if (++frames === FRAMES_TO_TASK) endTask().then(() => (frames = 0));
    if (frames > FRAMES_TO_WAIT) return pacer.sleep(0);

    const { view } = mode;
    const { state } = shown;
    const isPlaying = cabinet.status === "playing";
    const isMoving = isPlaying && view.isMoving(state);
    const now = shown === play.run ? play.now : 0;

    cabinet.tell("aim");
    painter.wipe(view, state, isMoving);
    view.actors(pen, state, { now, pointer: play.path.at(-1), touch: cabinet.isTouch });
    cabinet.tell("draw", pen, now);

    if (!isPlaying) return;
    // A moving pointer draws by itself, so the game need only wake once it rests.
    const due = play.restsAt > now ? play.restsAt : state.due;
    if (isMoving) pacer.askForFrame();
    else if (due) pacer.sleep(toMilliseconds(due - now));
  });
};
