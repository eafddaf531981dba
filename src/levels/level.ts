import type { GameName } from "../games/list.ts";
import type { Problem } from "./problems.ts";

export interface Level {
  /** The form that rules take: rows, each ended by `|`. */
  text: string;
  name?: string;
  author?: string;
}

export type Format =
  "maze" | "blocks" | "snake" | "escape" | "breakout" | "lbreakout" | "micromouse";

export interface Pack {
  game: GameName;
  levels: Level[];
}

/** A pack, and what was learnt in reading it. */
export interface ReadPack extends Pack {
  format: Format;
  /** What was read with a loss, such as a name in another encoding. */
  warnings: Problem[];
}

/** The modes that can play a level. The first is the one to choose. */
export function modesFor(game: GameName, text: string): [string, ...string[]] {
  if (game === "maze") return /[45]/.test(text) ? ["doors"] : ["classic", "dark", "doors"];
  if (game === "blocks") return ["classic", "swarm"];
  return [{ breakout: "campaign", snake: "arcade", escape: "shuffle" }[game]];
}

export const rowsOf = (text: string): string[] => text.split("|").slice(0, -1);

export const textOf = (rows: readonly string[]): string => `${rows.join("|")}|`;

/** `text` has a row on each line, and `line` a level on each. `micromouse` holds one nameless maze. */
export const STYLES = ["text", "line", "micromouse"] as const;

export type Style = (typeof STYLES)[number];
