import type { AddOn, Hooks } from "../../../shell/cabinet-types.ts";
import { when } from "../../../shell/when.ts";

export const needs: AddOn = (cabinet) => {
  let amendOrder: Hooks["load"] | undefined;
  when(
    ({ host, next, isCurious }) =>
      next ?? isCurious ?? (host.hasAttribute("replay") || /^#pa\d/.test(location.hash)),
    async () => {
      const { addReplays } = await import("./replays.ts");
      return { addOn: () => (amendOrder = addReplays(cabinet)) };
    },
  )(cabinet);
  // Hooked in now, so that it comes before the gate and the levels, whichever is fetched first.
  cabinet.on("load", (order) => amendOrder?.(order));
};
