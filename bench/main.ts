// Runs every suite in `suites/`, or those named: `npm run bench -- classic replays`.
import { readdirSync } from "node:fs";

const wanted = process.argv.slice(2);
for (const file of readdirSync(new URL("suites", import.meta.url))) {
  const name = file.replace(".ts", "");
  if (wanted.length && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await (await import(`./suites/${file}`)).run();
}
