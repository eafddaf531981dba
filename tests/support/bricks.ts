import { started } from "./runs.ts";

/** A started run with one ball placed by its top-left corner, and only these bricks if any are named. */
export function shot(mode, [x, y, dx, dy], { keep, ...setup } = {}) {
  const run = started(mode, setup);
  const { state } = run;
  run.feed("act");
  Object.assign(state.balls[0], { x, y, dx, dy });
  if (keep) {
    state.bricks.cells = state.bricks.cells.map((hits, index) => (keep.includes(index) ? hits : 0));
    state.standing = state.bricks.cells.filter(Boolean).length;
  }
  return run;
}

export const velocity = ({ state }) => [state.balls[0].dx, state.balls[0].dy];

export const strikes = (run) => run.heard.filter(({ kind }) => kind === "hit" || kind === "break");
