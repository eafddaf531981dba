// Installs the packages if they are missing or out of date. It runs before any of them exists.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.installed-lock.json";
const wanted = readFileSync("package-lock.json", "utf8");
const hasTools = existsSync("node_modules/tsx");
const isStamped = existsSync(STAMP) && readFileSync(STAMP, "utf8") === wanted;
// Under `prepare`, npm has just put the packages in place, and they must not be wiped.
const isFresh = /^(install|ci)$/.test(process.env.npm_command ?? "");

if (!hasTools || !(isStamped || isFresh)) {
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down, and its stdout is its own.
  execSync("npm ci --include=dev --ignore-scripts --global=false --dry-run=false", {
    stdio: ["ignore", process.stderr, "inherit"],
  });
}
writeFileSync(STAMP, wanted);
