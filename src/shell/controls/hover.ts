import type { AddOn } from "../cabinet-types.ts";

/** With `drag`, for a game whose runs begin under a pointer that only hovers. */
export const hover: AddOn = (cabinet) => {
  cabinet.on("change", () => {
    const { status, play, next } = cabinet;
    // A pointer may only have passed by. Such a run was called off, and leaves no trace.
    if (status === "ready" && play?.run.inputs.length) cabinet.reset(play.run.setup);
    // The next run starts on the field, so a new level shows at once.
    if (status === "lost" && next?.run.setup.stage !== play?.run.setup.stage)
      cabinet.shown = next?.run;
  });
};
