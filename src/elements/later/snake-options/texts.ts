import type { Texts } from "../../../core/game.ts";

export const TEXTS = {
  board: "Board",
  "board-small": "Small",
  "board-medium": "Medium",
  "board-large": "Large",
  modifiers: "Twists",
  "modifier-wrap": "Wrap-around",
  "modifier-walls": "Walls",
  "modifier-portals": "Portals",
  "modifier-feast": "Five apples",
  "modifier-moving": "Rolling apples",
  "modifier-poison": "Toadstools",
  "modifier-rising": "Rising speed",
  "modifier-fog": "Fog",
} satisfies Texts;
