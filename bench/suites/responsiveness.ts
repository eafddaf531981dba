import { setTimeout as sleep } from "node:timers/promises";
import { slowDown } from "../page/driver.ts";
import { type Lab, median, openLab } from "../page/lab.ts";
import { everyMode, type Subject, startPlaying, tagOf, untilReady } from "../page/player.ts";
import { tasksDuring } from "../page/tasks.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 3);

async function longestTasks(lab: Lab, subject: Subject) {
  const seed = Math.floor(Math.random() * 1e6);
  const visit = await lab.visit({ body: tagOf(subject, seed) });
  await slowDown(visit, 4);
  const [loading] = await tasksDuring(visit, () => visit.go().then(() => untilReady(visit)));
  const [playing] = await tasksDuring(visit, () =>
    startPlaying(visit, subject, seed).then(() => sleep(3000)),
  );
  await visit.page.close();
  return [loading?.milliseconds ?? Number.NaN, playing?.milliseconds ?? Number.NaN] as const;
}

/** The longest task from load through play, with the CPU slowed four times. */
export async function run(): Promise<void> {
  const lab = await openLab();
  const rows = [];
  for (const subject of await everyMode()) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await longestTasks(lab, subject));
    rows.push({
      ...subject,
      "longest ms, loading": Math.round(median(rounds.map(([loading]) => loading))),
      "longest ms, playing": Math.round(median(rounds.map(([, playing]) => playing))),
    });
  }
  await lab.close();
  console.table(rows);
}
