/** The attributes of every game element. Each is also a property of the same name. */
export const ATTRIBUTES = [
  "mode",
  "level",
  "src",
  "stage",
  "seed",
  "speed",
  "lives",
  "board",
  "modifiers",
  "href",
  "replay",
  "theme",
  "sound",
  "texts",
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

/** Matches an element in any mode but the classic one. */
export const FURTHER_MODE = "[mode]:not([mode=classic])";
