import { decodeText } from "../../src/levels/decode.ts";
import { LIMITS } from "../../src/levels/limits.ts";
import { tooLong } from "../../src/levels/source.ts";
import { writePack } from "../../src/levels/write.ts";
import { download } from "../shared/download.ts";
import type { Project } from "./projects.ts";

export async function textIn(file: File): Promise<string> {
  if (file.size > LIMITS.bytes) throw tooLong();
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

export function downloadPack(project: Project): void {
  const { title, levels, game } = project;
  const name = title.replace(/\.txt$/i, "") || levels[0]?.name?.trim() || game;
  download(`${name}.txt`, writePack(project));
}
