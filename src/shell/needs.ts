// The signs that a game needs more than its first file. The door and the lists behind it share them.
import { FURTHER_MODE } from "./attributes.ts";
import type { Cabinet } from "./cabinet-types.ts";
import { TRANSLATED } from "./texts.ts";

export type Need = (cabinet: Cabinet) => unknown;

export const LEVELS = "[level],[src],[stage],[lives]";
export const GATE = "[href]";
export const REPLAY = "[replay]";
export const CLASSIC_THEME = "[theme=classic i]";
export const SOUND = "[sound]";
export const OTHER_WORDS = `[texts],${TRANSLATED}`;

export const hasReplayLink = () => /^#pa\d/.test(location.hash);
export const hasGamepad = () => navigator.getGamepads?.().some(Boolean);
/** A result waits to be kept, even if the player has already begun again. */
export const hasResults: Need = (cabinet) => cabinet.finished[0];
export const hasPlayed = () => localStorage["pocket-arcade:played"];

/** Without what these attributes need, the run would not be the one that was asked for. */
export const SHAPES_RUN = `${FURTHER_MODE},${LEVELS},${GATE},${REPLAY}`;

export const needsMore: Need = (cabinet) =>
  cabinet.isCurious ||
  hasResults(cabinet) ||
  cabinet.host.matches(`${SHAPES_RUN},${CLASSIC_THEME},${SOUND},${OTHER_WORDS}`) ||
  hasReplayLink() ||
  hasGamepad() ||
  hasPlayed();

export function holds(need: Need, cabinet: Cabinet): unknown {
  try {
    return need(cabinet);
  } catch {
    // Pages can forbid the use of storage and gamepads.
    return false;
  }
}
