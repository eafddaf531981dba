import { join } from "node:path";
import { decodeText } from "../levels/decode.ts";
import type { ReadPack } from "../levels/level.ts";
import { LIMITS } from "../levels/limits.ts";
import { readPack } from "../levels/read.ts";
import { tooLong } from "../levels/source.ts";
import { readBytes } from "./files.ts";

export async function openPack(file: string, game?: string): Promise<ReadPack> {
  const bytes = await readBytes(file, LIMITS.bytes).catch((error) => {
    if (error.code !== "EISDIR") throw error;
    throw new Error(`This is a folder. Name the files in it, such as ${join(file, "*")}`);
  });
  if (bytes.length > LIMITS.bytes) throw tooLong();
  return readPack(decodeText(bytes), { game });
}
