const MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

/** A file's text: UTF-8, unless a byte-order mark says otherwise. A stray byte becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(MARKS[bytes.subarray(0, 2).join()]).decode(bytes);
