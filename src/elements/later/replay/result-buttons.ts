import type { Run } from "../../../core/run.ts";
import { type Replay, replayOf } from "../../../replay/replay.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";
import { addButton, ICONS } from "./buttons.ts";
import { addShareButtons } from "./share.ts";
import type { Toast } from "./toast.ts";

/** Watch, Copy link and Save file, for the run that has just ended. */
export function addResultButtons(cabinet: Cabinet, toast: Toast, watch: (replay: Replay) => void) {
  const { frame, game } = cabinet;
  const row = make(frame.card, "span", { part: "replay-buttons", hidden: "" });
  let ended: Run | undefined;

  addButton(cabinet, row, "watch", ICONS.play, () => ended && watch(replayOf(ended)));
  addShareButtons(cabinet, toast, row, () => ended && replayOf(ended));

  function show() {
    const { status, play } = cabinet;
    const hasEnded = status === "won" || status === "lost";
    if (hasEnded) ended = play?.run;
    if (status === "loading") ended = undefined;
    // On its way to these buttons the pointer may brush a maze's flag, which clears the result.
    row.hidden = !ended || !(hasEnded || (status === "ready" && game.startsBy === "hover"));

    // Where messages keep to a strip above the field, the room is in the bar below it.
    const home = game.startsBy && status !== "won" ? frame.bar : frame.card;
    if (row.parentNode === home) return;
    home.insertBefore(row, home === frame.bar ? home.querySelector("#pause") : null);
  }
  show();
  cabinet.on("change", show);
}
