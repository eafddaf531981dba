import fc from "fast-check";
import { expect, test } from "vitest";
import { LinkError, packBytes, unpackBytes } from "../../src/replay/link-text.ts";

test("bytes come back from URL-safe text, wrapped or not", () =>
  fc.assert(
    fc.asyncProperty(fc.uint8Array({ maxLength: 3000, size: "max" }), async (bytes) => {
      const text = await packBytes(bytes);
      expect(text).toMatch(/^[\w-]+$/);
      expect(await unpackBytes(text.replace(/.{70}/g, "$&\r\n"), bytes.length)).toEqual(bytes);
    }),
    { numRuns: 30 },
  ));

test("a cut, rubbish and too much are refused by name", async () => {
  const text = await packBytes(new Uint8Array(5_000_000));
  await expect(unpackBytes(text, 100_000)).rejects.toThrow("more than the limit of 100000 bytes");
  for (const bad of [text.slice(0, 40), "", "not base64!", "AAAA"]) {
    await expect(unpackBytes(bad, 100_000)).rejects.toEqual(
      new LinkError("The link is damaged or cut off."),
    );
  }
});
