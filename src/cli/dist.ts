import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of built files. The command itself runs from `dist/lib`. */
export const DIST = join(fileURLToPath(import.meta.url), "../..");
