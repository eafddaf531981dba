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

/** A game on a page. A settable property mirrors its attribute, and reads null without it. */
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
  /** Snake: the board's size. */
  board: string | null;
  /** Snake: modifiers, parted by spaces. */
  modifiers: string | null;
  /** Maze: the address that a win loads. */
  href: string | null;
  /** A replay's text or link, to watch. */
  replay: string | null;
  /** `auto` follows the page; or `light`, `dark` or `classic`. */
  theme: Theme | null;
  /** Whether sound is on. */
  sound: boolean;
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
