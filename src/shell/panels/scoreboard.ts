import type { Run } from "../../core/run.ts";
import type { AddOn } from "../cabinet-types.ts";
import { make } from "../dom.ts";

/** The figures above the field, and the `arcade-score` event. */
export const scoreboard: AddOn = (cabinet) => {
  const { hud } = cabinet.frame;
  let written = "";
  let scoredRun: Run | undefined;
  let lastScore = 0;

  cabinet.on("change", () => (written = ""));

  cabinet.on("tick", () => {
    const { shown: run, mode } = cabinet;
    if (!run) return;
    const { state, rules } = run;
    // A clock shows whole seconds, since each new text costs the page a layout.
    const score = rules.scoring ? Math.floor(state.score / 1000) : state.score;
    const readouts = [
      ["score", score] as const,
      ...(mode?.view.readouts?.(state, run.setup) ?? []),
    ];
    if (`${readouts}` === written) return;
    written = `${readouts}`;
    hud.textContent = "";
    for (const [label, value] of readouts) {
      const figure = make(hud, "span");
      figure.textContent = cabinet.text(label);
      make(figure, "b").textContent = value.toLocaleString(cabinet.locale);
    }

    const isNews = run === scoredRun && score !== lastScore;
    scoredRun = run;
    lastScore = score;
    if (isNews) cabinet.emit("score", { score: state.score });
  });
};
