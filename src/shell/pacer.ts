/** Wakes a game, for the next frame or after a sleep. */
export function createPacer(onWake: () => void) {
  let request = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const pacer = {
    /** While an animation frame is on its way, drawing can wait for it. */
    isFrameComing: false,

    wake() {
      pacer.isFrameComing = false;
      onWake();
    },

    askScreen(onRefresh: FrameRequestCallback) {
      clearTimeout(timer);
      pacer.isFrameComing = true;
      request = requestAnimationFrame(onRefresh);
    },

    /** Wakes the game for the screen's next refresh. `keepBeat` knows a cheaper way. */
    askForFrame: (): void => pacer.askScreen(pacer.wake),

    sleep(milliseconds: number) {
      clearTimeout(timer);
      // Timers drop the fraction.
      timer = setTimeout(pacer.wake, milliseconds + 1);
    },

    cancelWake() {
      cancelAnimationFrame(request);
      clearTimeout(timer);
      pacer.isFrameComing = false;
    },
  };
  return pacer;
}

export type Pacer = ReturnType<typeof createPacer>;
