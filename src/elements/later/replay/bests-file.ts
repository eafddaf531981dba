import { isBest, keepReplay, loadBest, offerBest } from "../../../shell/later/bests.ts";
import { keysAfter, save } from "../../../shell/later/storage.ts";

const FORMAT = "pocket-arcade-bests";
const VERSION = 1;

/** A set-up's best or a day's. A streak is counted from the days, so it comes along. */
const KEY = /^(best(:[^:]{1,100}){4}|daily:[\w-]{1,40}:\d{1,9})$/;

/** Every game's bests and daily results on this site, with their replays, as the text of a file. */
export function exportBests(): string {
  const keys = keysAfter("").filter((key) => KEY.test(key));
  // What is unreadable loads as undefined, which JSON leaves out.
  const bests = Object.fromEntries(keys.map((key) => [key, loadBest(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, bests }, null, 2);
}

function readEntries(text: string): [string, unknown][] | undefined {
  try {
    const { format, version, bests } = JSON.parse(text);
    return format === FORMAT && version === VERSION ? Object.entries(bests) : undefined;
  } catch {
    return undefined;
  }
}

/** Merges a file of bests: a result replaces only a worse one. Undefined means it is no such file. */
export function importBests(text: string) {
  const entries = readEntries(text);
  if (!entries) return;
  const report = { imported: 0, skipped: 0, isSaved: save("played", true) };
  for (const [key, best] of entries) {
    if (!KEY.test(key) || !isBest(best)) {
      report.skipped++;
      continue;
    }
    const scoring = (["taken", "survived"] as const).find((each) => each === best.ranking);
    if (offerBest(key, best, scoring)) report.imported++;
    if (best.replay && !keepReplay(key, best, best.replay)) report.isSaved = false;
  }
  return report;
}
