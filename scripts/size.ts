// Fails if a file that a page must fetch outgrows its budget. Browser tests check what is really fetched.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { partsFolderIn } from "../src/cli/hosted-files.ts";
import { GAME_NAMES } from "../src/games/list.ts";

const gzipped = (file: string) => gzipSync(readFileSync(`dist/${file}`)).length;
const parts = partsFolderIn("dist");
const loader = gzipped("auto.js");

const rows = [
  { what: "auto.js", bytes: loader, budget: 1000 },
  ...GAME_NAMES.map((name) => ({
    what: name,
    bytes: loader + gzipped(`${parts}/${name}.js`),
    budget: 10_000,
  })),
];
console.table(rows);
if (rows.some(({ bytes, budget }) => bytes > budget)) process.exitCode = 1;
