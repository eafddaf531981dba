// Installs the packages if they are missing or out of date. It runs before any of them exists.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STAMP = "node_modules/.installed-lock.json";
const wanted = readFileSync("package-lock.json", "utf8");

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== wanted) {
  execSync("npm ci --include=dev --ignore-scripts", { stdio: "inherit" });
  writeFileSync(STAMP, wanted);
}
