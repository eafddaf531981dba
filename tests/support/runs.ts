import { Run } from "../../src/core/run.ts";

/** A run of a mode with the default set-up, changed by `setup`. */
export const runOf = ({ rules }, setup = {}) =>
  new Run(rules, { game: "", mode: "classic", speed: "normal", seed: 1, stage: 1, ...setup });

/** The same, started, with everything that its rules report kept in `run.heard`. */
export function started(mode, setup = {}) {
  const run = Object.assign(runOf(mode, setup), { heard: [] });
  run.listener = (happening) => run.heard.push({ ...happening, time: run.state.time });
  run.feed("start");
  return run;
}

/** Runs the next `count` ticks. */
export function tick(run, count = 1) {
  for (let done = 0; done < count && run.state.due !== null; done++) run.advance(run.state.due);
}
