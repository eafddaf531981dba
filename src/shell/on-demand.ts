import type { AddOn } from "./cabinet-types.ts";
import { make } from "./dom.ts";
import { TRANSLATED } from "./texts.ts";
import { when } from "./when.ts";

/** What the first round of a plain game does not need. */
export const onDemand: AddOn = (cabinet) => {
  const { frame, refresh } = cabinet;
  const options = make(frame.bar, "button", { part: "button options" });
  options.onclick = () => {
    cabinet.isCurious = true;
    refresh();
  };
  cabinet.on("change", () => (options.textContent = cabinet.text("options")));
  cabinet.on("connect", (signal) => addEventListener("gamepadconnected", refresh, { signal }));

  for (const addOn of [
    when(`[texts],${TRANSLATED}`, () => import("./later/language.ts")),
    when("[sound]", () => import("./later/sound.ts")),
    when(
      () => navigator.getGamepads().some(Boolean),
      () => import("./later/gamepad.ts"),
    ),
    when(
      () => cabinet.isCurious,
      () => import("./later/options.ts"),
    ),
    when(
      () => cabinet.next ?? localStorage["pocket-arcade:played"],
      () => import("./later/results.ts"),
    ),
  ]) {
    addOn(cabinet);
  }
};
