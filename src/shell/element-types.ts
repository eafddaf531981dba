// The element's public face. The Custom Elements Manifest is built from these comments.
import type { Texts } from "../core/game.ts";
import type { State } from "../core/rules.ts";
import type { Speed } from "../core/setup.ts";

export type Status = State["status"] | "loading" | "paused" | "error";

export type Theme = "auto" | "light" | "dark" | "classic";

export interface ArcadeEventMap {
  /** A run began. */
  "arcade-start": CustomEvent<Record<string, never>>;
  /** The score changed. A score that is a time is reported once a second. */
  "arcade-score": CustomEvent<{ score: number }>;
  /** A run was won or lost. */
  "arcade-end": CustomEvent<{ status: "won" | "lost"; score: number }>;
  /** The set-up cannot be played. */
  "arcade-error": CustomEvent<{ message: string }>;
}

/**
 * A game on a page. A settable property mirrors its attribute, and reads null without it.
 *
 * @slot title - The heading before a run.
 * @slot hint - How to play.
 * @slot paused - The heading during a pause.
 * @slot won - The heading after a win.
 * @slot lost - The heading after a loss.
 * @slot error - A heading above the reason why a set-up cannot be played.
 *
 * @csspart frame - The whole game.
 * @csspart hud - The figures above the field.
 * @csspart stage - The room that the field is fitted into.
 * @csspart field - The playing field. Its box is exactly what the game draws.
 * @csspart card - The message before, between and after runs.
 * @csspart result - The line in the card that gives the score and the best.
 * @csspart replay-buttons - The buttons in the card that watch and share a finished run.
 * @csspart caption - The line that names the level and its author.
 * @csspart daily - The strip that names the daily challenge and its result.
 * @csspart viewer - The controls of a replay.
 * @csspart toast - A short note, such as that a link was copied.
 * @csspart bar - The row of buttons at the bottom.
 * @csspart pad - Snake: the four direction buttons.
 * @csspart link - Maze: the plain link to `href`.
 * @csspart sheet - The sheet of options.
 * @csspart legend - Breakout's campaign: the key to bonuses and bricks, in the sheet.
 * @csspart button - Every button.
 * @csspart primary - The main button of the card, the sheet or the viewer.
 * @csspart options - The button that opens the sheet.
 * @csspart done - The button that closes the sheet.
 * @csspart choice - A button in the sheet that picks a value.
 *
 * @cssprop --arcade-background - The colour of the frame and the card.
 * @cssprop --arcade-text - The colour of text and icons.
 * @cssprop --arcade-accent - The colour of the main button and of chosen options.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-radius - The radius of the frame's corners.
 * @cssprop --arcade-field - The colour of the field.
 * @cssprop --arcade-grid - The colour of the faint pattern on the field.
 * @cssprop --arcade-wall - The colour of walls and borders.
 * @cssprop --arcade-player - The colour of the paddle, the snake, the square and the marker.
 * @cssprop --arcade-ball - The colour of balls.
 * @cssprop --arcade-hazard - The colour of dangers, such as Escape's blocks, and of Snake's food.
 * @cssprop --arcade-goal - The colour of things to reach, such as the maze's flags.
 * @cssprop --arcade-brick-1 - The colour of a brick with one hit left.
 * @cssprop --arcade-brick-2 - The colour of a brick with two hits left.
 * @cssprop --arcade-brick-3 - The colour of a brick with three hits left.
 * @cssprop --arcade-brick-4 - The colour of a brick with four hits left.
 * @cssprop --arcade-brick-5 - The colour of a brick with five hits left.
 */
export interface ArcadeElement extends HTMLElement {
  /** The way to play. The default is `classic`. */
  mode: string | null;
  /** Level text: one level or a pack. */
  level: string | null;
  /** The address of a level file. */
  src: string | null;
  /** The level to begin with, counted from 1. */
  stage: string | number | null;
  /** Any number or text. The same seed gives the same game. */
  seed: string | number | null;
  /** `slow`, `normal`, `fast` or `fastest`, as far as the game has them. */
  speed: Speed | null;
  /** Brick games: balls per round. A second number is for a round that follows a win. */
  lives: string | number | null;
  /** Snake's further modes: `small`, `medium` or `large`. */
  board: string | null;
  /** Snake's further modes: modifiers, parted by spaces. */
  modifiers: string | null;
  /** Maze: the address that a win loads. */
  href: string | null;
  /** A replay's text or link, to watch. */
  replay: string | null;
  /** `auto` follows the page; or `light`, `dark` or `classic`. */
  theme: Theme | null;
  /** Whether sound is on. */
  sound: boolean;
  /** The language of the texts. Without it, the nearest `lang` around the element counts. */
  lang: string;
  /** Texts that replace the game's own, by key: an object, or its JSON. */
  texts: Texts | string | null;

  /** `loading`, `ready`, `playing`, `paused`, `won`, `lost` or `error`. */
  readonly status: Status;
  /** The score so far. */
  readonly score: number;
  /** A JSON copy of the rules' state, or null while there is no game. */
  readonly state: (State & Record<string, unknown>) | null;

  /** Starts a run, or the next one after an end. Waits for a game that is still loading. */
  start(): Promise<void>;
  /** Pauses a run. */
  pause(): void;
  /** Goes on with a paused run. */
  resume(): void;
  /** Drops the run and goes back to the start screen. */
  reset(): void;
  /** The present run as replay text. */
  getReplay(): Promise<string>;
}

declare global {
  interface HTMLElementEventMap extends ArcadeEventMap {}
  interface DocumentEventMap extends ArcadeEventMap {}
  interface WindowEventMap extends ArcadeEventMap {}
}
