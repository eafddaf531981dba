import type { Box } from "../../../core/geometry.ts";
import type { Run } from "../../../core/run.ts";
import { toMilliseconds } from "../../../core/time.ts";
import type { Color, Pen } from "../../../core/view.ts";
import type { Playback } from "../../../replay/playback.ts";
import type { Reel } from "../../../replay/reel.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { addAlarm } from "./alarm.ts";

const OPACITY = 0.4;

/** A mode with a light draws the ground and the dark around its player too. A ghost brings neither. */
const SURROUNDINGS = /^(field|grid|wall|goal|#)/;

/** A pen that draws only the pieces in play, see-through and flat. */
function faded(pen: Pen): Pen {
  const faint =
    <Detail>(draw: (box: Box, color: Color, detail: Detail) => void) =>
    (box: Box, color: Color, detail?: Detail) => {
      if (SURROUNDINGS.test(color)) return;
      pen.alpha = ghostly.alpha * OPACITY;
      draw(box, color, detail as Detail);
      pen.alpha = 1;
    };
  const ghostly = { alpha: 1, fill: faint(pen.fill), tile: faint(pen.fill), icon: faint(pen.icon) };
  return ghostly;
}

/** Draws the recording that is being raced, in step with the live run. */
export function addGhost(cabinet: Cabinet, rivalNow: () => Reel | undefined): void {
  const ghosts = new WeakMap<Run, Playback>();

  cabinet.on("draw", (pen, now) => {
    const rival = rivalNow();
    const { shown } = cabinet;
    if (!rival || !shown || shown.state.status === "ready") return;
    const ghost = ghosts.get(shown) ?? rival.playbackAt(0);
    ghosts.set(shown, ghost);
    ghost.playTo(Math.floor(now));
    const moment = { now: Math.min(now, rival.replay.claim.time) };
    rival.mode.view.actors(faded(pen), ghost.run.state, moment);
  });

  addAlarm(cabinet, () => {
    const rival = rivalNow();
    const { shown, play } = cabinet;
    const ghost = shown && ghosts.get(shown);
    if (!rival || !ghost || !play || play.now >= rival.replay.claim.time) return;
    const isMoving = rival.mode.view.isMoving(ghost.run.state);
    return isMoving ? 0 : toMilliseconds(ghost.nextEvent() - play.now);
  });
}
