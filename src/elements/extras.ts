import { when } from "../shell/when.ts";

const BEYOND_PLAIN = "[theme=classic i],[mode],[level],[src],[stage],[lives],[href],[replay]";

/** One door to all the on-demand add-ons that know the five games, so that each costs a plain game nothing. */
export const extras = when(
  ({ host, next, isCurious }) => next ?? isCurious ?? host.matches(BEYOND_PLAIN),
  () => import("./later/extras.ts"),
);
