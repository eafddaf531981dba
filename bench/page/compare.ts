import type { BrowserContextOptions } from "@playwright/test";
import { type Lab, median, openLab } from "./lab.ts";
import { type Subject, startPlaying, statusOf, stir, tagOf, untilReady } from "./player.ts";

const SETTLE_MILLISECONDS = 300;
const WINDOW_MILLISECONDS = 2000;

export interface Screen {
  options?: BrowserContextOptions;
  /** The element's own style. */
  style?: string;
}

type Entry = Subject | { path: string };

/** One page's bytes until it plays, and its main-thread time in play. */
async function measure(lab: Lab, entry: Entry, screen: Screen, seed: number, isStirred: boolean) {
  const isGame = "game" in entry;
  const visit = await lab.visit(
    isGame ? { body: tagOf(entry, seed, screen.style) } : entry,
    screen.options,
  );
  await visit.go();
  if (isGame) await untilReady(visit);
  await visit.page.evaluate('addEventListener("arcade-end", () => (window.hasEnded = true))');
  const place = isGame ? await startPlaying(visit, entry, seed) : { x: 200, y: 200, radius: 2 };
  const bytes = await visit.bytes();
  const stop = isStirred ? stir(visit, place) : undefined;
  await visit.busyFor(SETTLE_MILLISECONDS);
  const busy = await visit.busyFor(WINDOW_MILLISECONDS);
  stop?.();
  // A game that stopped early would look cheap, and one that began again would count its result screen.
  const hasEnded = await visit.page.evaluate("window.hasEnded");
  const isValid = !isGame || (!hasEnded && (await statusOf(visit)) === "playing");
  await visit.page.close();
  return isValid ? { bytes, busy } : undefined;
}

/** Prints each entry's cost as a ratio to the baseline's: medians of interleaved rounds, with fresh seeds. */
export async function compare(
  entries: Entry[],
  rounds: number,
  screen: Screen = {},
): Promise<void> {
  const lab = await openLab();
  const rows = [{ path: "/bench/pages/baseline.html" }, ...entries].map((entry: Entry) => ({
    entry,
    bytes: 0,
    still: [] as number[],
    moving: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const pointer of ["still", "moving"] as const) {
      for (const row of rows) {
        // Some seeds leave no place where a hand at rest lasts long enough.
        for (let tries = 0; tries < 4 && row[pointer].length <= round; tries++) {
          const seed = Math.floor(Math.random() * 1e6);
          const sample = await measure(lab, row.entry, screen, seed, pointer === "moving");
          if (!sample) continue;
          row.bytes ||= sample.bytes;
          row[pointer].push(sample.busy);
        }
      }
    }
  }
  await lab.close();

  const [baseline, ...others] = rows as [(typeof rows)[number], ...typeof rows];
  const [still, moving] = [median(baseline.still), median(baseline.moving)];
  console.log(
    `baseline: ${still.toFixed(1)} ms/s with the pointer still, ${moving.toFixed(1)} moving`,
  );
  console.table(
    others.map(({ entry, ...row }) => ({
      page: "game" in entry ? `${entry.game} ${entry.mode}` : entry.path,
      "kB until it plays": Number((row.bytes / 1000).toFixed(2)),
      "× baseline, still": Number((median(row.still) / still).toFixed(2)),
      "× baseline, moving": Number((median(row.moving) / moving).toFixed(2)),
    })),
  );
}
