import type { AddOn } from "../cabinet-types.ts";

/** A paddle follows the pointer from side to side, and a click or a lifted finger serves. */
export const paddle: AddOn = (cabinet) => {
  const { frame, host } = cabinet;

  function follow(event: PointerEvent) {
    if (!event.isPrimary || cabinet.status !== "playing" || !cabinet.play) return;
    // Only where the pointer ends up matters to a paddle.
    cabinet.play.path = [{ x: Math.round(frame.locator()(event).x), y: 0 }];
    cabinet.update();
  }

  frame.stage.onpointerdown = follow;
  frame.stage.onpointerup = () => cabinet.send("act");
  // The whole page is heard, so that a hasty hand which overshoots the field still steers.
  cabinet.on("play", (signal) =>
    host.ownerDocument.addEventListener("pointermove", follow, { signal }),
  );
};
