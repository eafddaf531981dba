import type { GameName } from "../../src/games/list.ts";
import type { Catalog, ModeEntry } from "../shared/catalog.ts";
import { type Embed, isGateAddress } from "../snippets.ts";
import { FRAME_COLORS } from "./contrast.ts";

/** These mean something only in the mode that they were chosen for. */
export const NO_MODE_CHOICES = { stage: "", board: "", modifiers: "" };

/** What the builder's form holds. An empty text leaves the game's default. */
export const FIRST_CHOICES = {
  game: "breakout" as GameName,
  mode: "classic",
  ...NO_MODE_CHOICES,
  level: "",
  speed: "normal",
  lives: "",
  href: "",
  linkText: "",
  theme: "auto",
  lang: "",
  sound: false,
  messages: {} as Record<string, string>,
  colors: {} as Record<string, string>,
};

export type Choices = typeof FIRST_CHOICES;

export const modeOf = ({ game, mode }: Choices, catalog: Catalog): ModeEntry =>
  catalog[game].find(({ name }) => name === mode) ?? catalog[game][0];

export const hasBalls = ({ name, roles }: ModeEntry): boolean =>
  name !== "daily" && roles.includes("ball");

/** The classic theme is the field's original colours, so only its frame is offered. */
export const colorNames = ({ theme }: Choices, { roles }: ModeEntry): string[] =>
  theme === "classic" ? FRAME_COLORS : [...FRAME_COLORS, ...roles];

const unless = (usual: string, value: string) => (value === usual ? "" : value);

/** The embed that the form describes. Choices that this game has no use for are kept out of it. */
export function embedOf(choices: Choices, mode: ModeEntry, usualLinkText: string): Embed {
  const level = mode.takesLevel ? choices.level.trim() : "";
  const href = choices.href.trim();
  const messages = Object.entries(choices.messages).filter(([, text]) => text.trim());
  const offered = colorNames(choices, mode);
  return {
    game: choices.game,
    attributes: {
      mode: unless("classic", mode.name),
      level,
      stage: level ? "" : choices.stage,
      board: choices.board,
      modifiers: choices.modifiers,
      speed: unless("normal", mode.speeds.find((speed) => speed === choices.speed) ?? ""),
      lives: hasBalls(mode) ? choices.lives.trim() : "",
      href: isGateAddress(href) ? href : "",
      theme: unless("auto", choices.theme),
      lang: choices.lang,
      sound: choices.sound ? "on" : "",
      texts: messages.length ? JSON.stringify(Object.fromEntries(messages)) : "",
    },
    colors: Object.fromEntries(
      Object.entries(choices.colors).filter(([name]) => offered.includes(name)),
    ),
    linkText: choices.linkText.trim() || usualLinkText,
  };
}
