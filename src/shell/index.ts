import type { Game } from "../core/game.ts";
import type { AddOn } from "./cabinet-types.ts";
import { defineElement } from "./element.ts";
import { mountGame } from "./mount.ts";
import { ripple } from "./ripple.ts";

export type { Game, Mode, Texts } from "../core/game.ts";
export type { Move, Report, Rules, State } from "../core/rules.ts";
export type { Pen, View } from "../core/view.ts";
export type { AddOn } from "./cabinet-types.ts";
export { drag } from "./controls/drag.ts";
export { paddle } from "./controls/paddle.ts";
export { directionPad, swipes } from "./controls/swipes.ts";
export { tapToStart } from "./controls/tap-to-start.ts";
export type { ArcadeElement, ArcadeEventMap, Status } from "./element-types.ts";

/** Registers `<arcade-NAME>` for a game of your own. Keys and gamepads work without any `controls`. */
export function defineGame(game: Game, ...controls: AddOn[]): void {
  defineElement(game.name, async () => mountGame(game, ripple, ...controls));
}
