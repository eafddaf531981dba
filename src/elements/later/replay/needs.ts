import type { AddOn, Hooks } from "../../../shell/cabinet-types.ts";
import { when } from "../../../shell/when.ts";

export const needs: AddOn = (cabinet) => {
  let added: Promise<void> | undefined;
  let amendOrder: Hooks["load"] | undefined;
  const add = () =>
    (added ??= import("./replays.ts").then(({ addReplays }) => {
      amendOrder = addReplays(cabinet);
    }));

  when(
    ({ host, isCurious }) =>
      isCurious ?? (host.hasAttribute("replay") || /^#pa\d/.test(location.hash)),
    () => add().then(() => ({ addOn() {} })),
  )(cabinet);
  // Hooked in now, so that it comes before the gate and the levels, whichever is fetched first.
  cabinet.on("load", (order) => amendOrder?.(order));
  // Nothing waits for a result's buttons, and a result stands without them.
  cabinet.on("change", () => cabinet.next && add().catch(() => {}));
};
