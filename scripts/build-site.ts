import { cpSync, readdirSync } from "node:fs";

/** `dist/site`: the pages, with the package's own files under `pocket-arcade/`. */
export async function buildSite(): Promise<void> {
  cpSync("site", "dist/site", { recursive: true });
  for (const name of readdirSync("dist").filter((each) => /^(auto\.js|parts-)/.test(each))) {
    cpSync(`dist/${name}`, `dist/site/pocket-arcade/${name}`, { recursive: true });
  }
}
