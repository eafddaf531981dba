// Builds the package when npm packs it, installs it from git, or sets up a checkout.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const { npm_command, npm_config_ignore_scripts, npm_config_omit, NODE_ENV } = process.env;

// npm 10 runs `prepare` even for `npm pack --ignore-scripts`.
const isUnwanted = npm_command === "pack" && npm_config_ignore_scripts === "true";
const refusesTools =
  process.env.INIT_CWD === process.cwd() &&
  /^(install|ci)$/.test(npm_command ?? "") &&
  (npm_config_omit?.includes("dev") || NODE_ENV === "production") &&
  !existsSync("node_modules/tsx");

if (refusesTools) {
  console.error(
    'Nothing was built, since development packages were left out. Run "npm run build".',
  );
} else if (!isUnwanted) {
  await import("./install.js");
  // Standard output is kept clear for `npm pack --json`.
  execSync("tsx scripts/build.ts", { stdio: ["ignore", process.stderr, "inherit"] });
}
