import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../tests/support/command.ts";
import { newLevelFiles, newReplays } from "../node/samples.ts";
import { compareGrowth, compareStartUps, type Job, timeNode } from "../node/timing.ts";

const USER = "bench/node/use-engine.js";
const ITEMS = 10_000;

/** What `pocket-arcade/engine` costs a new process: the import, one item, and many. */
export async function run(): Promise<void> {
  const folder = scratchFolder();
  const job = (name: string, texts: string[]): Job => ({
    items: ITEMS,
    time(count) {
      const file = join(folder, `${name}-${count}.json`);
      if (!existsSync(file)) writeFileSync(file, JSON.stringify(texts.slice(0, count)));
      return timeNode([USER, name, file]);
    },
  });
  try {
    const levels = newLevelFiles(ITEMS);
    const verify = job("verify", await newReplays(ITEMS));
    const readPack = job("read", levels);
    await compareStartUps({
      import: () => timeNode([USER]),
      "import, verify": () => verify.time(1),
      "import, readPack": () => readPack.time(1),
    });
    await compareGrowth({ verify, readPack, "readPack, checkPack": job("check", levels) });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
