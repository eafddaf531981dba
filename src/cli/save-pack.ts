import { writeFileSync } from "node:fs";
import type { Pack, Style } from "../levels/level.ts";
import { writePack } from "../levels/write.ts";
import { causeOf } from "./files.ts";

export interface Destination {
  to: Style;
  output?: string;
}

/** Writes a pack to a new file, or prints it if none is named. */
export function savePack(pack: Pack, { to, output }: Destination): void {
  const text = writePack(pack, to);
  try {
    if (output) writeFileSync(output, text, { flag: "wx" });
    else process.stdout.write(text);
  } catch (error) {
    throw new Error(`${output}: ${causeOf(error)}`);
  }
}
