import { readdirSync } from "node:fs";
import { join } from "node:path";

/** The name of the folder in `dist` that holds the loader's parts, if the loader is built. */
export const partsFolderIn = (dist: string): string | undefined =>
  readdirSync(dist).find((name) => name.startsWith("parts-"));

/** The files in `dist` that a site hosts. The loader comes last, so it is never copied before its parts. */
export function hostedFilesIn(dist: string): string[] {
  const folder = partsFolderIn(dist);
  if (!folder) throw new Error('The games are not built. Run "npm run build".');
  const parts = readdirSync(join(dist, folder)).map((name) => `${folder}/${name}`);
  return [...parts, "pocket-arcade.js", "auto.js"];
}
