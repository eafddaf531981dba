import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const WORKER = "worker.js";
const PAGE = /(^|\/)index\.html$/;

/**
 * Names a built site after its content. Every page gets the name,
 * and the service worker gets the name and the list of files to keep.
 */
export function stampRelease(folder: string): void {
  const read = (file: string) => readFileSync(join(folder, file));
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, "/"))
    .sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(read(file));
  const name = hash.digest("hex").slice(0, 10);

  for (const page of files.filter((file) => PAGE.test(file))) {
    const html = `${read(page)}`.replace(/ data-release(="\w*")?/, ` data-release="${name}"`);
    writeFileSync(join(folder, page), html);
  }
  // A page is kept under its folder's address, as many hosts redirect `index.html` to that.
  const kept = files
    .filter((file) => file !== WORKER)
    .map((file) => `./${file.replace(PAGE, "$1")}`);
  const code = `${read(WORKER)}`.replace(/^const RELEASE = .*\n/, "");
  writeFileSync(
    join(folder, WORKER),
    `const RELEASE = ${JSON.stringify({ name, files: kept })};\n${code}`,
  );
}
