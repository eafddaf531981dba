import type { Cabinet } from "../../../shell/cabinet-types.ts";

const FRAME_MILLISECONDS = 17;

/**
 * Wakes a game that would sleep through a recording's next move.
 * `waitOf` gives the milliseconds until that move, or nothing if there is none.
 */
export function addAlarm(cabinet: Cabinet, waitOf: () => number | undefined): void {
  const { pacer } = cabinet;

  cabinet.on("tick", () => {
    const wait = cabinet.status === "playing" && !pacer.isFrameComing ? waitOf() : undefined;
    if (wait === undefined) return;
    pacer.isFrameComing = wait < 2 * FRAME_MILLISECONDS;
    if (pacer.isFrameComing) pacer.askForFrame(pacer.wake);
    else pacer.sleep(wait);
  });
}
