import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../support/command.ts";
import { brickLevel, MAZE, MICROMOUSE } from "../support/levels.ts";

const cwd = scratchFolder();
afterAll(() => rmSync(cwd, { recursive: true }));

const FILES = {
  set: brickLevel() + brickLevel({ name: "Bare\u001b[2J", bricks: [] }),
  "mouse.txt": MICROMOUSE,
  "ragged.txt": "3033\n311",
  "open.txt": "010",
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);

const level = (words, input = "") =>
  spawnSync(process.execPath, [resolve("dist/lib/cli.js"), "level", ...words.split(" ")], {
    cwd,
    input,
    encoding: "utf8",
  });

test("check --json prints an object for each file, and goes on after a bad one", () => {
  const { status, stdout } = level("check --json set ragged.txt missing mouse.txt");
  expect(status).toBe(1);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      format: "lbreakout",
      levels: [
        { name: "First", author: "Ana", playable: true, breakable: 2, indestructible: 2 },
        { playable: false, reason: "The level has no brick to break.", breakable: 0 },
      ],
    },
    { error: "Line 2, column 4: Row 2 has 3 cells, but needs 4.", line: 2, column: 4 },
    { file: "missing", error: "no such file or directory" },
    { format: "micromouse", levels: [{ name: "", playable: true, shortestPath: 5 }] },
  ]);
});

test("check exits 0 only if every level is playable, and prints no control character", () => {
  expect(level("check --game maze open.txt")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Shortest path: 2 squares."),
  });
  const { status, stdout } = level("check set");
  expect(status).toBe(1);
  expect(stdout).toContain('Level 2 "Bare\ufffd[2J" by Ana: NOT PLAYABLE.');
});

test("convert writes another style, and overwrites nothing", () => {
  expect(level("convert - --to line", "[[3,0,3,3],[3,1,1,3],[3,3,0,3]]").stdout).toBe(
    `Game: maze\n${MAZE}\n`,
  );
  expect(level("convert set --stage 1").stdout).toBe(`Version: 1.00\n${brickLevel()}`);
  expect(level("convert mouse.txt -o open.txt")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already exists"),
  });
  expect(readFileSync(join(cwd, "open.txt"), "utf8")).toBe("010");
});

test("generate gives the same winnable mazes for the same seed", () => {
  const generate = (seed) =>
    level(`generate --seed ${seed} --size 12x9 --difficulty hard --count 3`).stdout;
  const pack = generate("owl");
  expect(generate("owl")).toBe(pack);
  expect(generate("fox")).not.toBe(pack);
  expect(pack).toMatch(/\nName:\n(\d{12}\n){9}\n/);
  expect(level("check -", pack).stdout).toContain("maze, 3 of 3 playable");
});

test.each(["check", "check --game chess set", "generate --size 600", "generate --difficulty odd"])(
  "level %s is wrong usage",
  (words) => {
    expect(level(words).status).toBe(2);
  },
);

test("check gives a micromouse route in both units", () => {
  expect(level("check mouse.txt").stdout).toContain(
    "5 micromouse cells (10 squares in the editor)",
  );
  expect(level("check -", "o---o---o\n| S   G |\no---o---o").stdout).toContain(
    "1 micromouse cell (",
  );
});

test("a folder is called a folder", () => {
  for (const words of ["check .", "convert ."])
    expect(level(words)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is a folder"),
    });
});

test("generate asks for odd sides for micromouse", () => {
  for (const size of ["10x10", "11x10", "10x11"])
    expect(level(`generate --size ${size} --to micromouse`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("odd sides"),
    });
  expect(level("generate --size 11 --to micromouse").status).toBe(0);
});
