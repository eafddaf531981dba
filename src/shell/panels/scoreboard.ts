import type { Run } from "../../core/run.ts";
import { SECOND } from "../../core/time.ts";
import type { AddOn } from "../cabinet-types.ts";
import { make } from "../dom.ts";

/** Each new text costs the page a layout, so after one the figures rest for a quarter of a second. */
const REST = SECOND / 4;

/** The figures above the field, and the `arcade-score` event. */
export const scoreboard: AddOn = (cabinet) => {
  const { hud } = cabinet.frame;
  let written = "";
  let writtenAt = 0;
  let scoredRun: Run | undefined;
  let lastScore = 0;

  cabinet.on("change", () => (written = ""));

  cabinet.on("tick", () => {
    const { shown: run, mode } = cabinet;
    if (!run) return;
    const { state, rules } = run;
    // A clock shows whole seconds.
    const score = rules.scoring ? Math.floor(state.score / 1000) : state.score;
    const readouts = [
      ["score", score] as const,
      ...(mode?.view.readouts?.(state, run.setup) ?? []),
    ];

    // With nothing due, no later tick would make up for a rest.
    const isResting = written && state.due && state.time < writtenAt + REST;
    if (!isResting && `${readouts}` !== written) {
      written = `${readouts}`;
      writtenAt = state.time;
      hud.textContent = "";
      for (const [label, value] of readouts) {
        const figure = make(hud, "span");
        figure.textContent = cabinet.text(label);
        make(figure, "b").textContent = cabinet.formatNumber(value);
      }
    }

    const isNews = run === scoredRun && score !== lastScore;
    scoredRun = run;
    lastScore = score;
    if (isNews) cabinet.emit("score", { score: state.score });
  });
};
