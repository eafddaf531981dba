import type { Cabinet } from "../../../shell/cabinet-types.ts";

const FRAME_MILLISECONDS = 17;

/**
 * Wakes a game that would sleep through a recording's next move.
 * `waitOf` gives the milliseconds until that move, or nothing if there is none.
 */
export function addAlarm(cabinet: Cabinet, waitOf: () => number | undefined): void {
  let cancel: (() => void) | undefined;

  cabinet.on("tick", () => {
    const { status, shown, mode, update } = cabinet;
    cancel?.();
    cancel = undefined;
    const isAsleep = status === "playing" && shown && !mode?.view.isMoving(shown.state);
    const wait = isAsleep ? waitOf() : undefined;
    if (wait === undefined) return;
    if (wait < 2 * FRAME_MILLISECONDS) {
      const request = requestAnimationFrame(update);
      cancel = () => cancelAnimationFrame(request);
    } else {
      // A timer's fraction is dropped, and one that rang early would only have to be set again.
      const timer = setTimeout(update, wait + 1);
      cancel = () => clearTimeout(timer);
    }
  });
}
