import type { AddOn } from "../shell/cabinet-types.ts";
import { when } from "../shell/when.ts";

const BEYOND_PLAIN = "[theme=classic i],[mode],[level],[src],[stage],[lives],[href],[replay]";

/** One door to all the on-demand add-ons that know the five games, so that each costs a plain game nothing. */
export const extras: AddOn = (cabinet) => {
  cabinet.getReplay = async (run) => (await import("./later/record.ts")).record(cabinet, run);
  when(
    ({ host, next, isCurious }) =>
      next ?? isCurious ?? (host.matches(BEYOND_PLAIN) || /^#pa\d/.test(location.hash)),
    () => import("./later/extras.ts"),
  )(cabinet);
};
