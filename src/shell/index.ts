import type { Game } from "../core/game.ts";
import type { AddOn } from "./cabinet-types.ts";
import { hover } from "./controls/hover.ts";
import { startOnField } from "./controls/start-on-field.ts";
import { defineElement } from "./element.ts";
import { keepBeat } from "./keep-beat.ts";
import { mountGame } from "./mount.ts";
import { onDemand } from "./on-demand.ts";
import { ripple } from "./ripple.ts";

export type { Game, Mode, Texts } from "../core/game.ts";
export {
  around,
  type Box,
  centreOf,
  clamp,
  DIRECTIONS,
  type Direction,
  inset,
  overlap,
  type Point,
  type Size,
  snap,
  sweep,
} from "../core/geometry.ts";
export {
  eachCellIn,
  type Grid,
  type GridSize,
  neighbour,
  neighbours,
  parseGrid,
  squareAt,
} from "../core/grid.ts";
export { roll, type Seeded } from "../core/random.ts";
export type { Move, Report, Rules, State } from "../core/rules.ts";
export { type Setup, SetupError, type Speed } from "../core/setup.ts";
export { fromMilliseconds, SECOND, toMilliseconds } from "../core/time.ts";
export type { Color, Moment, Pen, Role, View } from "../core/view.ts";
export type { AddOn } from "./cabinet-types.ts";
export { drag } from "./controls/drag.ts";
export { paddle } from "./controls/paddle.ts";
export { directionPad, swipes } from "./controls/swipes.ts";
export { tapToStart } from "./controls/tap-to-start.ts";
export type { ArcadeElement, ArcadeEventMap, Status } from "./element-types.ts";

/** Registers `<arcade-NAME>` for a game of your own. Keys and gamepads work without any `controls`. */
export function defineGame(game: Game, ...controls: AddOn[]): void {
  // Checked now, since the game is not built until its tag is first seen.
  if (!/^[a-z0-9-]+$/.test(game.name ?? "")) {
    throw new TypeError(
      `Bad game name "${game.name}". Use lower-case letters, digits and hyphens.`,
    );
  }
  if (typeof game.modes?.classic !== "function") {
    throw new TypeError(
      `The game "${game.name}" needs modes.classic: () => ({ rules, view, texts }).`,
    );
  }
  defineElement(game.name, async () =>
    mountGame(
      game,
      // First, since the controls take hold of the `send` that this replaces.
      ...(game.startsBy ? [startOnField] : []),
      ...(game.startsBy === "hover" ? [hover] : []),
      keepBeat,
      ripple,
      onDemand(() => import("./later/index.ts")),
      ...controls,
    ),
  );
}
