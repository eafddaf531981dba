// Plays the golden replays in V8, SpiderMonkey and JavaScriptCore, and compares the state hashes:
// `npx tsx scripts/engines.ts`. It fails if an engine differs or is missing.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, type Rolldown } from "vite";
import { hash } from "../src/core/random.ts";
import { unseal } from "../src/replay/envelope.ts";
import { findOnPath } from "./browser.ts";
import { readGoldens } from "./goldens.ts";

const ENGINES = [
  { name: "V8", shell: process.execPath },
  { name: "SpiderMonkey", shell: findOnPath("js128", "js115", "js102", "spidermonkey") },
  { name: "JavaScriptCore", shell: findOnPath("jsc") },
];

async function bundleProbe(texts: string[]): Promise<string> {
  const bodies = texts.map((text) => unseal(text).body.replaceAll("-", "+").replaceAll("_", "/"));
  const decoded = Object.fromEntries(bodies.map((body) => [body, atob(body)]));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: {
      target: "es2020",
      write: false,
      lib: { entry: "scripts/engines-probe.ts", formats: ["iife"], name: "unused" },
    },
  })) as [Rolldown.RolldownOutput];
  const data = `const REPLAYS = ${JSON.stringify(texts)}, DECODED = ${JSON.stringify(decoded)};`;
  return `${data}\n${output[0].code}`;
}

const goldens = readGoldens();
const folder = mkdtempSync(join(tmpdir(), "pocket-arcade-"));
const probe = join(folder, "probe.js");
writeFileSync(probe, await bundleProbe(goldens.map(({ text }) => text)));

for (const { name, shell } of ENGINES) {
  if (!shell) {
    console.error(`${name}: no shell on the PATH. docs/replays.md names the packages.`);
    process.exitCode = 1;
    continue;
  }
  const { stdout, stderr } = spawnSync(shell, [probe], { encoding: "utf8" });
  const traces = stdout.trim().split("\n");
  const drifted = goldens.findIndex(({ trace }, index) => hash(traces[index] ?? "") !== trace);
  if (drifted < 0) {
    const count = traces.join().split(",").length;
    console.log(`${name}: all ${count} state hashes of ${goldens.length} replays agree.`);
  } else {
    console.error(`${name}: ${goldens[drifted]?.name} differs.`);
    console.error(stderr || traces[drifted]?.slice(0, 200));
    process.exitCode = 1;
  }
}
rmSync(folder, { recursive: true });
