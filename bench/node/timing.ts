import { spawnSync } from "node:child_process";

// Node reads these certificates as it starts, which would pad every time and flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

/** The least processor time that `work` takes in so many goes, in milliseconds. */
export async function leastCpuTime(work: () => unknown, goes: number): Promise<number> {
  let least = Infinity;
  for (let go = 0; go < goes; go++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}

/** Runs Node to its end, and returns the milliseconds that passed. A failure is no timing. */
export function timeNode(words: string[], cwd = "."): number {
  const start = performance.now();
  const { status, stderr, error } = spawnSync(process.execPath, words, { cwd, maxBuffer: 1e9 });
  if (status !== 0) throw new Error(`node ${words.slice(0, 4).join(" ")}: ${error ?? stderr}`);
  return performance.now() - start;
}

export const round = (value: number, digits = 1): number => Number(value.toFixed(digits));

/** Does something, and tells how many milliseconds it took. */
export type Timing = () => number | Promise<number>;

/** The least of each timing. They take turns, so that a busy moment harms all of them alike. */
async function leastInTurns(timings: Timing[], turns: number): Promise<number[]> {
  const least = timings.map(() => Infinity);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, timing] of timings.entries()) {
      least[index] = Math.min(least[index] ?? Infinity, await timing());
    }
  }
  return least;
}

/** Prints each timing beside that of a Node which does nothing. */
export async function compareStartUps(timings: Record<string, Timing>): Promise<void> {
  const all = { 'node -e ""': () => timeNode(["-e", ""]), ...timings };
  const times = await leastInTurns(Object.values(all), 11);
  const [bare = 0] = times;
  console.table(
    Object.keys(all).map((what, index) => {
      const time = times[index] ?? 0;
      return { what, ms: round(time), "× bare Node": round(time / bare, 2) };
    }),
  );
}

export interface Job {
  /** The most items that it is given. */
  items: number;
  time(items: number): number;
}

/** Prints what each job's items cost, beside a tenth as many. */
export async function compareGrowth(jobs: Record<string, Job>): Promise<void> {
  const rows = [];
  for (const [what, { items, time }] of Object.entries(jobs)) {
    const timings = [1, items / 10, items].map((count) => () => time(count));
    const [one = 0, tenth = 0, all = 0] = await leastInTurns(timings, 2);
    rows.push({
      what,
      items,
      ms: Math.round(all),
      "× a tenth as many": round(all / tenth),
      "without start-up": round((all - one) / (tenth - one)),
    });
  }
  console.table(rows);
}
