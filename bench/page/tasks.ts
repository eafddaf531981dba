// Reads the main thread's tasks from a browser trace.
import type { Visit } from "./lab.ts";

const CATEGORIES = [
  "devtools.timeline",
  "disabled-by-default-devtools.timeline",
  "v8.execute",
  "blink.user_timing",
];

const CAUSES = {
  script: /^(FunctionCall|TimerFire|EvaluateScript|v8\.evaluateModule|RunMicrotasks)$/,
  style: /^(UpdateLayoutTree|ParseAuthorStyleSheet)$/,
  layout: /^Layout$/,
  paint: /^(PrePaint|Paint|Layerize|Commit)$/,
  parsing: /^ParseHTML$/,
};

interface Slice {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur: number;
  /** The thread's own time, which other programs on the machine do not add to. */
  tdur: number;
  args: { name?: string };
}

export interface Task {
  milliseconds: number;
  /** What took most of it. A layout that a script forces counts as that script. */
  cause: string;
  /** The part of it that is script and style. */
  ours: number;
}

function describe(task: Slice, slices: Slice[]): Task {
  const spent: Record<string, number> = {};
  let reached = task.ts;
  for (const { name, ts, dur, tdur } of slices) {
    if (ts < reached || ts >= task.ts + task.dur) continue;
    const cause = Object.entries(CAUSES).find(([, names]) => names.test(name))?.[0];
    if (!cause) continue;
    spent[cause] = (spent[cause] ?? 0) + tdur / 1000;
    reached = ts + dur;
  }
  const [cause = "browser"] = Object.entries(spent).sort(([, a], [, b]) => b - a)[0] ?? [];
  return { milliseconds: task.tdur / 1000, cause, ours: (spent.script ?? 0) + (spent.style ?? 0) };
}

/** The page's tasks while `act` runs, the longest first. */
export async function tasksDuring({ page }: Visit, act: () => Promise<unknown>): Promise<Task[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: CATEGORIES });
  // Starting a trace is a long task itself, so only what follows this mark counts.
  await page.evaluate(() => void performance.mark("traced"));
  await act();
  const events: Slice[] = JSON.parse(`${await browser?.stopTracing()}`).traceEvents;
  const start = events.find(({ name }) => name === "traced")?.ts ?? 0;
  const threadOf = ({ pid, tid }: Slice) => `${pid} ${tid}`;
  const mains = events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf);
  return mains
    .flatMap((main) => {
      const slices = events
        .filter((event) => event.tdur && event.ts > start && threadOf(event) === main)
        .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
      return slices.filter(({ name }) => name === "RunTask").map((task) => describe(task, slices));
    })
    .sort((a, b) => b.milliseconds - a.milliseconds);
}
