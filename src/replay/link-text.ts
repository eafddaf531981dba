import { fromBase64Url, toBase64Url } from "./base64.ts";

/** A link that cannot be unpacked. The message is for the person who opened it. */
export class LinkError extends Error {}

/** Deflate can grow a thousandfold, so it is fed in sips and stopped as soon as it is too much. */
const SIP_BYTES = 1024;

/** Compresses bytes into text that fits in a link. */
export async function packBytes(bytes: Uint8Array): Promise<string> {
  const packed = new Blob([bytes.slice()]).stream().pipeThrough(new CompressionStream("deflate"));
  return toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

function inflate(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  let taken = 0;
  return new ReadableStream<BufferSource>({
    pull(sips) {
      if (taken < bytes.length) sips.enqueue(bytes.subarray(taken, taken + SIP_BYTES));
      else sips.close();
      taken += SIP_BYTES;
    },
  }).pipeThrough(new DecompressionStream("deflate"));
}

/** Undoes `packBytes`, ignoring white space. Throws a `LinkError` for damage or past `maxBytes`. */
export async function unpackBytes(text: string, maxBytes: number): Promise<Uint8Array> {
  const tooLarge = new LinkError(`The link holds more than the limit of ${maxBytes} bytes.`);
  if (text.length > maxBytes * 2 + SIP_BYTES) throw tooLarge;
  try {
    const reader = inflate(fromBase64Url(text.replace(/\s/g, ""))).getReader();
    const chunks = [];
    let size = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      size += next.value.length;
      if (size <= maxBytes) continue;
      await reader.cancel();
      throw tooLarge;
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch (error) {
    throw error === tooLarge ? error : new LinkError("The link is damaged or cut off.");
  }
}
