import { oneOf } from "../../core/setup.ts";
import { FURTHER_MODE } from "../../shell/attributes.ts";
import type { AddOn } from "../../shell/cabinet-types.ts";
import { keepBeat } from "../../shell/keep-beat.ts";
import { addExtras, type Extra } from "../../shell/later/extra.ts";
import { FIRST_EXTRAS, LAST_EXTRAS } from "../../shell/later/index.ts";
import {
  CLASSIC_THEME,
  GATE,
  hasPlayed,
  hasReplayLink,
  hasResults,
  LEVELS,
  REPLAY,
} from "../../shell/needs.ts";
import { addEffects } from "./feel/effects.ts";

/** In the order in which they read the attributes: a replay or a daily challenge sets the others aside. */
const EXTRAS: Extra[] = [
  ...FIRST_EXTRAS,
  {
    fetch: () => import("./replay/replays.ts"),
    requiredBy: REPLAY,
    wantedIf: ({ next, isCurious }) => next || isCurious || hasReplayLink(),
  },
  { fetch: () => import("./daily/daily.ts"), requiredBy: "[mode~=daily i]" },
  {
    fetch: () => import("./snake-options/spelling.ts"),
    requiredBy: `arcade-snake${FURTHER_MODE}:is([board],[modifiers])`,
  },
  { fetch: () => import("./gate.ts"), requiredBy: `arcade-maze${GATE}` },
  { fetch: () => import("./levels.ts"), requiredBy: LEVELS },
  {
    fetch: () => import("./menu/progress.ts"),
    wantedIf: (cabinet) => cabinet.isCurious || hasResults(cabinet) || hasPlayed(),
  },
  { fetch: () => import("./menu/sheet.ts"), wantedIf: ({ isCurious }) => isCurious },
  {
    fetch: () => import("./snake-options/snake-options.ts"),
    wantedIf: ({ isCurious, game }) => isCurious && game.name === "snake",
  },
  {
    fetch: () => import("./legend/legend.ts"),
    wantedIf: ({ isCurious, setup }) => isCurious && setup?.mode === "campaign",
  },
  {
    fetch: () => import("./classic-theme.ts"),
    wantedIf: ({ host }) => host.matches(CLASSIC_THEME),
  },
  {
    fetch: () => import("./loupe.ts"),
    wantedIf: ({ isTouch, game }) => isTouch && game.name === "maze",
  },
  {
    fetch: () => import("./dense-maze.ts"),
    wantedIf: ({ host, game }) => game.name === "maze" && host.matches(`[level],[src],${REPLAY}`),
  },
  ...LAST_EXTRAS,
];

/** What the five games fetch on demand. */
export const addOn: AddOn = (cabinet) => {
  addExtras(cabinet, EXTRAS);
  // The shell would refuse an unknown mode too, but its list would lack the daily challenge.
  cabinet.on("load", ({ asked }) =>
    oneOf("mode", asked.mode ?? "classic", [...Object.keys(cabinet.game.modes), "daily"]),
  );
  addEffects(cabinet);
  // The classic maze stands still, so its first file does without what its doors need.
  if (cabinet.game.name === "maze") keepBeat(cabinet);
};
