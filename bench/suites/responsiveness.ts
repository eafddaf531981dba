import { openLab } from "../page/lab.ts";
import { everyMode, startPlaying, tagOf, untilReady } from "../page/player.ts";

declare const longTasks: number[];

function watchLongTasks() {
  const longTasks: number[] = [];
  Object.assign(window, { longTasks });
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longTasks.push(duration);
  }).observe({ type: "longtask", buffered: true });
}

/** The longest task from load through play, with the CPU slowed four times. */
export async function run(): Promise<void> {
  const lab = await openLab();
  const rows = [];
  for (const subject of await everyMode()) {
    const seed = Math.floor(Math.random() * 1e6);
    const visit = await lab.visit({ body: tagOf(subject, seed) });
    await visit.page.addInitScript(watchLongTasks);
    await visit.session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await visit.go();
    await untilReady(visit);
    const take = () => visit.page.evaluate(() => Math.max(0, ...longTasks.splice(0)) || "under 50");
    const loading = await take();
    await startPlaying(visit, subject, seed);
    await visit.busyFor(4000);
    rows.push({ ...subject, "longest ms, loading": loading, "longest ms, playing": await take() });
    await visit.page.close();
  }
  await lab.close();
  console.table(rows);
}
