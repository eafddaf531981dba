import type { AddOn } from "./cabinet-types.ts";

/** A refresh of a 60 Hz screen, in milliseconds. Any other screen is asked for every frame. */
const PERIOD = 1000 / 60;

/** How far from its time a refresh may come. Safari's whole milliseconds never pass. */
const TOLERANCE = 0.2;

/** How many frames may follow a refresh before the screen is asked again. */
const FRAMES_ON_TRUST = 40;

/** A frame is drawn this long after its refresh should be, since few screens are at exactly 60 Hz. */
const MARGIN = 3;

/**
 * For games that move all the time. Asking for an animation frame has the browser go over the
 * whole page, which costs more than the game does, and a desynchronised canvas needs none of that.
 * So once refreshes are seen to be regular, a timer draws just after each of them.
 * Pointer moves come with a refresh, so one that comes draws the frame in the timer's place.
 */
export const keepBeat: AddOn = (cabinet) => {
  const { pacer, frame } = cabinet;
  /** When the coming refresh should be. */
  let beat = 0;
  let trusted = 0;

  function onRefresh(time: number) {
    trusted = Math.abs(time - beat) < TOLERANCE ? FRAMES_ON_TRUST : 0;
    beat = time;
    // Drawn as late as the frames that follow, so that all are evenly spaced.
    if (trusted) pacer.sleep(MARGIN);
    else pacer.wake();
  }

  cabinet.on("change", () => (trusted = 0));

  if (frame.painter.context.getContextAttributes().desynchronized)
    pacer.askForFrame = () => {
      const now = performance.now();
      // An input between two refreshes draws too, and does not move the beat on.
      if (beat < now + MARGIN) {
        beat += PERIOD;
        trusted--;
      }
      // A short wait means that timers run late.
      if (trusted < 0 || beat < now + PERIOD / 2) pacer.askScreen(onRefresh);
      else pacer.sleep(beat - now + MARGIN);
    };
};
