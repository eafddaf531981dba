// What an address may say about a game. Anyone can write one, so all else in it is ignored.
import type { GameName } from "../../src/games/list.ts";
import { attributesOf, type Embed, isHexColor } from "../snippets.ts";

const SETUP = ["mode", "level", "stage", "seed", "speed", "lives", "board", "modifiers", "theme"];

/** The messages that the builder can replace. */
export const MESSAGES = ["title", "hint", "won", "lost"] as const;
export const MAX_MESSAGE_LENGTH = 120;

const COLOR = "color-";

const pick = (parameters: URLSearchParams, names: readonly string[]) =>
  [...parameters].filter(([name]) => names.includes(name));

/** The set-up in a game page's address: `snake/#mode=arcade&speed=fast`. */
export const readSetup = (hash: string): Embed["attributes"] =>
  Object.fromEntries(pick(new URLSearchParams(hash.replace("#", "")), SETUP));

/** The game in an iframe's address, which may also give its looks and words. It is never a gate. */
export function readFrameAddress(game: GameName, hash: string): Embed {
  const parameters = new URLSearchParams(hash.replace("#", ""));
  const messages = pick(parameters, MESSAGES).map(([key, text]) => [
    key,
    text.slice(0, MAX_MESSAGE_LENGTH),
  ]);
  const colors = [...parameters]
    .filter(([name, color]) => /^color-[a-z\d-]+$/.test(name) && isHexColor(color))
    .map(([name, color]) => [name.slice(COLOR.length), color]);
  return {
    game,
    attributes: {
      ...Object.fromEntries(pick(parameters, [...SETUP, "lang", "sound"])),
      ...(messages.length && { texts: JSON.stringify(Object.fromEntries(messages)) }),
    },
    colors: Object.fromEntries(colors),
  };
}

/** The path of the page that shows an embed in an iframe. */
export function writeFrameAddress(embed: Embed): string {
  const attributes = new URLSearchParams(attributesOf(embed));
  const texts = new URLSearchParams(JSON.parse(embed.attributes.texts || "{}"));
  const parameters = new URLSearchParams([
    ...pick(attributes, [...SETUP, "lang", "sound"]),
    ...pick(texts, MESSAGES),
    ...Object.entries(embed.colors ?? {}).map(([name, color]) => [COLOR + name, color]),
  ]);
  return `frame/${embed.game}/${parameters.size ? `#${parameters}` : ""}`;
}
