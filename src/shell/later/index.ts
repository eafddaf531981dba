import type { AddOn } from "../cabinet-types.ts";
import { hasGamepad, hasPlayed, hasResults, OTHER_WORDS, SOUND } from "../needs.ts";
import { addExtras, type Extra } from "./extra.ts";

/** These come first, so that even a refused game speaks the page's language. */
export const FIRST_EXTRAS: Extra[] = [
  { fetch: () => import("./language.ts"), wantedIf: ({ host }) => host.matches(OTHER_WORDS) },
  { fetch: () => import("./sound.ts"), wantedIf: ({ host }) => host.matches(SOUND) },
  { fetch: () => import("./gamepad.ts"), wantedIf: hasGamepad },
];

/** These come last: a player's choice goes over all else, and the results use up the finished runs. */
export const LAST_EXTRAS: Extra[] = [
  { fetch: () => import("./options.ts"), wantedIf: ({ isCurious }) => isCurious },
  {
    fetch: () => import("./results.ts"),
    wantedIf: (cabinet) => hasResults(cabinet) || hasPlayed(),
  },
];

/** What a game of one's own fetches on demand. */
export const addOn: AddOn = (cabinet) => addExtras(cabinet, [...FIRST_EXTRAS, ...LAST_EXTRAS]);
