import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A new folder outside the checkout. */
export const scratchFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "pocket-arcade-")));

/** Runs a program to its end, and returns its `status`, `stdout` and `stderr`. */
export const runIn = (cwd: string, program: string, ...words: string[]) =>
  spawnSync(program, words, { cwd, encoding: "utf8", timeout: 540_000 });

/** Like `runIn`, for a program that must succeed. Returns what it printed. */
export function succeedIn(cwd: string, program: string, ...words: string[]) {
  const { status, stdout, stderr, error } = runIn(cwd, program, ...words);
  if (status !== 0) throw new Error(`${program} ${words.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** Starts `pocket-arcade serve` from this file, and waits for its address. */
export async function startServing(command: string, ...words: string[]) {
  const child = spawn(process.execPath, [command, "serve", ...words], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exit]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error(`The server did not start: ${line}`);
  return { url, stop: () => child.kill() && exit };
}
