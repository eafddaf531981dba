import type { Cabinet } from "../../../shell/cabinet-types.ts";

const FRAME_MILLISECONDS = 17;

/**
 * Wakes a game that would sleep through a recording's next move.
 * `waitOf` gives the milliseconds until that move, or nothing if there is none.
 */
export function addAlarm(cabinet: Cabinet, waitOf: () => number | undefined): void {
  const { pacer } = cabinet;

  cabinet.on("tick", () => {
    const { status, mode, shown } = cabinet;
    const hasFrames = pacer.isFrameComing || (shown && mode?.view.isMoving(shown.state));
    const wait = status === "playing" && !hasFrames ? waitOf() : undefined;
    if (wait === undefined) return;
    if (wait < 2 * FRAME_MILLISECONDS) pacer.askForFrame();
    else pacer.sleep(wait);
  });
}
