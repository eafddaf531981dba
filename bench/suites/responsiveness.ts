import { setTimeout as sleep } from "node:timers/promises";
import { generateMaze } from "../../src/levels/index.ts";
import { slowDown, until } from "../page/driver.ts";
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

/** Pages that are only loaded. The first has no game, and shows what the browser needs by itself. */
function otherPages(): Record<string, string> {
  const seed = Math.floor(Math.random() * 1e6);
  const maze = (side: number) =>
    `<arcade-maze id="game" level="${generateMaze({ seed, columns: side, rows: side, difficulty: 1 })}"></arcade-maze>`;
  const blocks = `${"1".repeat(100)}|`.repeat(100);
  return {
    "one paragraph": "<p>No game here.",
    "a 129 × 129 maze": maze(129),
    "a 512 × 512 maze": maze(512),
    "10,000 classic blocks": `<arcade-blocks id="game" level="${blocks}"></arcade-blocks>`,
  };
}

async function longestInLoading(lab: Lab, body: string): Promise<number> {
  const visit = await lab.visit({ body });
  await slowDown(visit, 4);
  const [longest] = await tasksDuring(visit, async () => {
    await visit.go();
    await until(visit, '!window.game || game.status === "ready"');
    await sleep(300);
  });
  await visit.page.close();
  return longest?.milliseconds ?? Number.NaN;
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
  console.table(rows);

  const loads = [];
  for (const [page, body] of Object.entries(otherPages())) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push(await longestInLoading(lab, body));
    loads.push({ page, "longest ms, loading": Math.round(median(rounds)) });
  }
  console.table(loads);
  await lab.close();
}
