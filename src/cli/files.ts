import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";

/** "no such file or directory", without Node's codes around it. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A file's bytes, or standard input's for `-`. Reading stops just past `most`, as input may be endless. */
export async function readBytes(file: string, most: number): Promise<Buffer> {
  const stats = file === "-" ? undefined : statSync(file);
  // For a small file, a stream takes longer than the work on its content.
  if (stats?.isFile() && stats.size <= most) return readFileSync(file);

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stats ? createReadStream(file) : process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > most) break;
  }
  return Buffer.concat(chunks);
}
