import { oneOf } from "../../../core/setup.ts";

export const BOARDS = ["small", "medium", "large"] as const;

export const MODIFIERS = [
  "wrap",
  "walls",
  "portals",
  "feast",
  "moving",
  "poison",
  "rising",
  "fog",
] as const;

export type Modifier = (typeof MODIFIERS)[number];

export const readBoard = (text = "medium") => oneOf("board", text, BOARDS);

/** The modifiers in a text, in any case and order, and with anything but letters and digits between. */
export function readModifiers(text = "walls"): Modifier[] {
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const chosen = words.map((word) => oneOf("modifier", word, [...MODIFIERS, "none"]));
  return MODIFIERS.filter((modifier) => chosen.includes(modifier));
}

/** The one way to write a set of modifiers, so that equal sets share their best results. */
export const writeModifiers = (chosen: readonly Modifier[]): string =>
  MODIFIERS.filter((modifier) => chosen.includes(modifier)).join(" ") || "none";
