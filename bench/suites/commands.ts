import { rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { LIMITS } from "../../src/levels/limits.ts";
import { writePack } from "../../src/levels/write.ts";
import { scratchFolder, startServing } from "../../tests/support/command.ts";
import { between, newLevel, newLevelFiles, newReplays } from "../node/samples.ts";
import { compareGrowth, compareStartUps, type Job, timeNode } from "../node/timing.ts";

const COMMAND = resolve("dist/lib/cli.js");
const FILES = 10_000;

async function timeServing(): Promise<number> {
  const start = performance.now();
  const { url, stop } = await startServing(COMMAND, "--port", "0");
  try {
    const response = await fetch(url);
    await response.text();
    if (!response.ok) throw new Error(`The site answers with ${response.status}.`);
    return performance.now() - start;
  } finally {
    await stop();
  }
}

async function compareIn(folder: string): Promise<void> {
  const time = (...words: string[]) => timeNode([COMMAND, ...words], folder);
  function save(name: string, text: string): string {
    writeFileSync(join(folder, name), text);
    return name;
  }
  const replays = (await newReplays(FILES)).map((text, index) => save(`${index}.replay`, text));
  const levels = newLevelFiles(FILES).map((text, index) => save(`${index}.txt`, text));
  // `convert` and `generate` deal in one pack, and a pack has a limit.
  const mazes = Array.from({ length: LIMITS.levels }, () => newLevel("maze"));
  const packOf = (count: number) =>
    save("pack.txt", writePack({ game: "maze", levels: mazes.slice(0, count) }));
  const recipe = [`--seed=${between(0, 1e6)}`, `--size=${between(20, 30)}x${between(20, 30)}`];

  const jobs: Record<string, Job> = {
    verify: { items: FILES, time: (count) => time("verify", ...replays.slice(0, count)) },
    "level check": {
      items: FILES,
      time: (count) => time("level", "check", ...levels.slice(0, count)),
    },
    "level convert": {
      items: LIMITS.levels,
      time: (count) => time("level", "convert", packOf(count), "--to=line"),
    },
    "level generate": {
      items: LIMITS.levels,
      time: (count) => time("level", "generate", ...recipe, `--count=${count}`),
    },
  };
  await compareStartUps({
    "--version": () => time("--version"),
    list: () => time("list"),
    ...Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, () => job.time(1)])),
    embed() {
      rmSync(join(folder, "site"), { recursive: true, force: true });
      return time("embed", "site");
    },
    "serve, until a page has come": timeServing,
  });
  await compareGrowth(jobs);
}

/** What each command costs from start to end, on one item and on many. */
export async function run(): Promise<void> {
  const folder = scratchFolder();
  await compareIn(folder).finally(() => rmSync(folder, { recursive: true }));
}
