import { rmSync } from "node:fs";
import { oneOf } from "../src/core/setup.ts";
import { buildClassicScript, buildLoader } from "./build-library.ts";
import { buildManifest } from "./build-manifest.ts";
import { buildPackage } from "./build-package.ts";
import { buildSite } from "./build-site.ts";
import { buildTypes } from "./build-types.ts";

const STEPS = {
  loader: buildLoader,
  script: buildClassicScript,
  package: buildPackage,
  types: buildTypes,
  manifest: buildManifest,
  site: buildSite,
};

// `npm run build -- loader site` runs only those steps.
const wanted = process.argv.slice(2).map((name) => oneOf("step", name, Object.keys(STEPS)));
if (!wanted.length) rmSync("dist", { recursive: true, force: true });
for (const [name, step] of Object.entries(STEPS)) {
  if (!wanted.length || wanted.includes(name)) await step();
}
