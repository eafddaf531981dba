import type { Box } from "../../../core/geometry.ts";
import type { Run } from "../../../core/run.ts";
import type { Color, Pen } from "../../../core/view.ts";
import type { Playback } from "../../../replay/playback.ts";
import type { Reel } from "../../../replay/reel.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";
import { beats, resultOf } from "../../../shell/later/bests.ts";
import { word } from "./texts.ts";
import type { Toast } from "./toast.ts";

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

/** Draws the recording that is being raced, in step with the live run, and says who won. */
export function addGhost(cabinet: Cabinet, toast: Toast, rivalNow: () => Reel | undefined): void {
  const ghosts = new WeakMap<Run, Playback>();
  const verdict = make(cabinet.frame.card, "span", { class: "verdict", "aria-live": "polite" });
  cabinet.frame.card.querySelector("button")?.before(verdict);
  let judged: Run | undefined;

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

  cabinet.on("change", () => {
    const rival = rivalNow();
    const run = cabinet.play?.run;
    if (!cabinet.next || run !== judged) verdict.textContent = "";
    if (!rival || !run || !cabinet.next || run === judged) return;
    judged = run;
    const mine = resultOf(run);
    const theirs = resultOf({ rules: run.rules, setup: run.setup, state: rival.end });
    const hasWon = mine && (!theirs || beats(mine, theirs, run.rules.scoring));
    const news = word(cabinet, hasWon ? "ghostBeaten" : "ghostUnbeaten");
    // The strip above a field has no room for another line.
    if (cabinet.game.startsBy && cabinet.status === "lost") toast.cheer(news);
    else verdict.textContent = news;
  });
}
