import { createHash } from "node:crypto";

/** The file in which `embed` notes what it wrote, so that it knows its own work next time. */
export const RECEIPT = "pocket-arcade-files.json";

const WRITER = "pocket-arcade embed";

/** File names and the digests of their content. */
export type Digests = Map<string, string>;

export const digestOf = (content: Buffer): string =>
  createHash("sha256").update(content).digest("hex");

/** The only names that are ever copied or removed, whatever a receipt says. */
export const isEmbedded = (name: string): boolean =>
  /^(auto|pocket-arcade|parts-\w+\/[\w~.-]+)\.js$/.test(name);

export const formatReceipt = (digests: Digests): string =>
  `${JSON.stringify({ writtenBy: WRITER, sha256: Object.fromEntries(digests) }, null, 2)}\n`;

/** Undefined if the text is not a receipt. */
export function parseReceipt(text: string): Digests | undefined {
  try {
    const { writtenBy, sha256 } = JSON.parse(text);
    const digests: Digests = new Map(Object.entries(sha256));
    return writtenBy === WRITER && [...digests.keys()].every(isEmbedded) ? digests : undefined;
  } catch {
    return undefined;
  }
}
