// A link holds a pack's text and nothing else, so it cannot set a gate's address or any other attribute.
import { decodeText } from "../../src/levels/decode.ts";
import type { Pack } from "../../src/levels/level.ts";
import { LIMITS } from "../../src/levels/limits.ts";
import { readPack } from "../../src/levels/read.ts";
import { writePack } from "../../src/levels/write.ts";
import { packBytes, unpackBytes } from "../../src/replay/link-text.ts";

/** What follows the `#` of a level's link. */
export const fragmentOf = (pack: Pack): Promise<string> =>
  packBytes(new TextEncoder().encode(writePack(pack, "line")));

export async function packIn({ hash }: Location): Promise<Pack> {
  // An e-mail program may have wrapped the link.
  const packed = hash.slice(1).replace(/%0A|%0D|%20/gi, "");
  return readPack(decodeText(await unpackBytes(packed, LIMITS.bytes)));
}

/** The skip link's target is the only other thing that follows a `#` here. */
export const hasPack = ({ hash }: Location): boolean => hash.length > 1 && hash !== "#content";
