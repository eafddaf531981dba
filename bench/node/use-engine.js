// A server's work, as the `engine` suite times it: `node use-engine.js <job> <JSON file of texts>`.
import { readFileSync } from "node:fs";
import { checkPack, readPack, verify } from "pocket-arcade/engine";

const JOBS = {
  verify: async (text) => (await verify(text)).valid,
  read: (text) => readPack(text).levels.length > 0,
  check: (text) => checkPack(readPack(text)).levels[0].playable,
};

const [job, file] = process.argv.slice(2);
for (const text of job ? JSON.parse(readFileSync(file, "utf8")) : []) {
  if (!(await JOBS[job](text))) throw new Error(`Refused: ${text}`);
}
