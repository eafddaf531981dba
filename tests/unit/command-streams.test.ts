import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, expect, test } from "vitest";
import { LIMITS } from "../../src/levels/limits.ts";
import { scratchFolder } from "../support/command.ts";
import { MICROMOUSE } from "../support/levels.ts";

const COMMAND = resolve("dist/lib/cli.js");
const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, "maze"), MICROMOUSE);

const run = (words, options = {}) =>
  spawnSync(process.execPath, [COMMAND, ...words], { cwd, encoding: "utf8", ...options });

const PRINTERS = [
  ["level generate", 0],
  ["level convert maze", 0],
  ["level check maze maze", 0],
  ["list", 0],
  ["verify missing maze", 1],
];

test.each(PRINTERS)(
  "%s keeps quiet, and its status, when nobody reads on",
  async (words, status) => {
    const child = spawn(process.execPath, [COMMAND, ...words.split(" ")], { cwd });
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual([
      "",
      [status, null],
    ]);
  },
);

test.each(PRINTERS)("%s fails when its output cannot be written", (words) => {
  const readOnly = openSync(join(cwd, "maze"), "r");
  const result = run(words.split(" "), { stdio: ["ignore", readOnly, "pipe"] });
  closeSync(readOnly);
  expect(result.stderr).toMatch(/^pocket-arcade: The output cannot be written\. .*\n$/);
  expect(result.status).toBe(1);
});

test("no file's name steers the terminal", () => {
  const name = "odd\u001b[2J";
  writeFileSync(join(cwd, name), `Name: Odd\n${MICROMOUSE}`);
  for (const words of [
    ["verify", name],
    ["level", "check", name],
    ["level", "convert", name, "--to=micromouse"],
    ["level", "generate", "-o", name],
  ]) {
    const { stdout, stderr } = run(words);
    expect(stdout + stderr).toContain("odd\ufffd[2J");
    expect(stdout + stderr).not.toContain("\u001b");
  }
});

test.each([
  ["level check", "at most 16 MB"],
  ["verify", "over the limit"],
])("%s refuses too much input, from a file or a pipe", (words, reason) => {
  // Two bytes a letter: the limit on a level file is on its bytes.
  const input = "é".repeat(LIMITS.bytes / 2 + 1);
  writeFileSync(join(cwd, "large"), input);
  for (const source of ["large", "-"]) {
    const { stdout, stderr, status } = run([...words.split(" "), source], { input });
    expect(stdout + stderr).toContain(reason);
    expect(status).toBe(1);
  }
});
