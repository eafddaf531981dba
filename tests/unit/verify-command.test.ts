import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readGoldens } from "../../scripts/goldens.ts";
import { scratchFolder } from "../support/command.ts";
import { hostileReplays } from "../support/hostile-replays.ts";

const folder = scratchFolder();
const { text, score } = readGoldens().find(({ name }) => name === "snake-classic bot");
afterAll(() => rmSync(folder, { recursive: true }));

function run(words, input) {
  const command = ["--max-old-space-size=256", resolve("dist/lib/cli.js"), "verify", ...words];
  return spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8", input });
}
const reportsOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("files, links and standard input each get a line", () => {
  writeFileSync(join(folder, "plain"), `\ufeff${text}\n`);
  writeFileSync(join(folder, "wide"), `\ufeff${text}\r\n`, "utf16le");
  writeFileSync(join(folder, "big-endian"), Buffer.from(`\ufeff${text}`, "utf16le").swap16());
  const result = run(
    ["--json", "plain", "wide", "big-endian", `https://example.org/#${text}`, "-"],
    text,
  );
  const report = {
    valid: true,
    game: "snake",
    mode: "classic",
    status: "playing",
    score,
    seconds: 30,
  };
  expect(reportsOf(result)).toMatchObject(Array(5).fill(report));
  expect(result.status).toBe(0);
});

test("one refusal makes the status 1, and no argument 2", () => {
  const { stdout, status } = run([text.slice(0, -3), "missing", text]);
  expect(stdout).toMatch(
    /refused: .*cut off.*\nmissing: refused: .*no such file.*\n.*valid: snake.*seed 2027/,
  );
  expect(status).toBe(1);
  expect(run([]).status).toBe(2);
});

test("the largest replays are refused within 256 MB", () => {
  const hostile = hostileReplays();
  for (const { name, text } of hostile) writeFileSync(join(folder, name), text);
  const reports = reportsOf(run(["--json", ...hostile.map(({ name }) => name)]));
  expect(reports.map(({ code }) => code)).toEqual(hostile.map(({ code }) => code));
});

test("each replay in a file is verified, wrapped or not", () => {
  const wrapped = `https://example.org/#${text}`.replace(/.{20}/g, "$&\n> ");
  const forged = text.replace(/classic\.\d+/, "classic.999");
  writeFileSync(join(folder, "many"), [text, forged, text.slice(0, 40), wrapped].join("\n"));
  const result = run(["--json", "many"]);
  const codes = reportsOf(result).map(({ code }) => code);
  expect(codes).toEqual([undefined, "wrong-score", "cut-off", undefined]);
  expect(result.status).toBe(1);
  expect(run(["many"]).stdout).toContain("many (2 of 4): refused");
});
