/** Wakes a game, for the next frame or after a sleep. */
export function createPacer(onWake: () => void) {
  let request = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const pacer = {
    isFrameComing: false,

    wake() {
      pacer.isFrameComing = false;
      onWake();
    },

    askForFrame(onFrame: FrameRequestCallback) {
      clearTimeout(timer);
      request = requestAnimationFrame(onFrame);
    },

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
