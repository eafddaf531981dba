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
 */
export const keepBeat: AddOn = (cabinet) => {
  const { pacer, frame } = cabinet;
  const { askForFrame, wake } = pacer;
  /** When the coming refresh should be. */
  let beat = 0;
  let trusted = 0;

  function onRefresh(time: number) {
    trusted = Math.abs(time - beat) < TOLERANCE ? FRAMES_ON_TRUST : 0;
    beat = time;
    // Drawn as late as the frames that follow, so that all are evenly spaced.
    if (trusted) pacer.sleep(MARGIN);
    else wake();
  }

  cabinet.on("change", () => (trusted = 0));

  if (frame.painter.context.getContextAttributes().desynchronized)
    pacer.askForFrame = () => {
      beat += PERIOD;
      trusted--;
      const wait = beat - performance.now();
      // A moving pointer makes frames anyway.
      if (cabinet.play?.isPointing()) askForFrame(wake);
      // A short wait means that timers run late.
      else if (trusted < 0 || wait < PERIOD / 2) askForFrame(onRefresh);
      else pacer.sleep(wait + MARGIN);
    };
};
