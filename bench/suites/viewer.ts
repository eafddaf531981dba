import { setTimeout as sleep } from "node:timers/promises";
import { readGoldens } from "../../scripts/goldens.ts";
import { playBot } from "../../src/core/bot.ts";
import { Run } from "../../src/core/run.ts";
import { SECOND } from "../../src/core/time.ts";
import { loadBot } from "../../src/games/bots.ts";
import { GAME_NAMES } from "../../src/games/list.ts";
import { loadMode } from "../../src/games/load.ts";
import { writeReplay } from "../../src/replay/codec.ts";
import type { ArcadeElement } from "../../src/shell/element-types.ts";
import { slowDown, until } from "../page/driver.ts";
import { type Lab, median, openLab, type Visit } from "../page/lab.ts";
import { type Subject, statusOf } from "../page/player.ts";
import { tasksDuring } from "../page/tasks.ts";

declare const game: ArcadeElement;

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SETTLE_MILLISECONDS = 300;
const WINDOW_MILLISECONDS = 2000;
const SEEKS = 20;

/** Escape's bot makes the most inputs, and the swarm has the costliest ticks. */
const HEAVIEST: Subject[] = [
  { game: "escape", mode: "classic" },
  { game: "blocks", mode: "swarm" },
];

const untilStatus = (visit: Visit, status: string) => until(visit, `game.status === "${status}"`);

async function openPage(lab: Lab, name: string, attributes: string, status: string) {
  const tag = `<arcade-${name} id="game" ${attributes}></arcade-${name}>`;
  const visit = await lab.visit({ body: `${tag}<div style="height:5000px"></div>` });
  await visit.go();
  await untilStatus(visit, status);
  return visit;
}

/** A page that is playing the game's five-minute golden replay. */
function watch(lab: Lab, name: string): Promise<Visit> {
  const golden = readGoldens().find((each) => each.name === `${name}-classic long`);
  return openPage(lab, name, `replay="${golden?.text}"`, "playing");
}

async function busyOn(visit: Visit): Promise<number> {
  await visit.busyFor(SETTLE_MILLISECONDS);
  return visit.busyFor(WINDOW_MILLISECONDS);
}

/** Runs in the page. */
function chooseTopSpeed() {
  const rates = game.shadowRoot?.querySelector("select") as HTMLSelectElement;
  rates.selectedIndex = rates.length - 1;
  rates.dispatchEvent(new Event("change"));
}

async function playing(lab: Lab): Promise<void> {
  const baseline: number[] = [];
  const rows = GAME_NAMES.map((name) => ({ name, normal: [] as number[], top: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    const plain = await lab.visit({ path: "/bench/pages/baseline.html" });
    await plain.go();
    baseline.push(await busyOn(plain));
    await plain.page.close();
    for (const { name, normal, top } of rows) {
      const visit = await watch(lab, name);
      normal.push(await busyOn(visit));
      await visit.page.evaluate(chooseTopSpeed);
      top.push(await busyOn(visit));
      // A replay that had stopped would look cheap.
      if ((await statusOf(visit)) !== "playing") throw new Error(`${name} stopped early.`);
      await visit.page.close();
    }
  }
  const ratio = (times: number[]) => Number((median(times) / median(baseline)).toFixed(2));
  console.log(`baseline: ${median(baseline).toFixed(1)} ms/s`);
  console.table(
    rows.map(({ name, normal, top }) => ({
      replay: name,
      "× baseline at 1×": ratio(normal),
      "× baseline at top speed": ratio(top),
    })),
  );
}

const RESTS: Record<string, () => unknown> = {
  paused: () => game.pause(),
  "out of sight": () => game.start().then(() => scrollTo(0, 4000)),
};

async function resting(lab: Lab): Promise<void> {
  const rows = [];
  for (const name of GAME_NAMES) {
    const visit = await watch(lab, name);
    const counts = () => Promise.all(["ScriptDuration", "RecalcStyleCount"].map(visit.metric));
    for (const [state, enter] of Object.entries(RESTS)) {
      await visit.page.evaluate(enter);
      await sleep(SETTLE_MILLISECONDS);
      const [script = 0, styles = 0] = await counts();
      await sleep(1500);
      const [scriptAfter = 0, stylesAfter = 0] = await counts();
      rows.push({
        replay: name,
        state,
        "script ms in 1.5 s": (scriptAfter - script) * 1000,
        "style updates": stylesAfter - styles,
      });
    }
    await visit.page.close();
  }
  console.table(rows);
}

async function longestTask(visit: Visit, work: () => Promise<unknown>): Promise<number> {
  const [longest] = await tasksDuring(visit, work);
  return Math.round(longest?.milliseconds ?? Number.NaN);
}

/** Runs in the page: drags the slider to one place after another, each in a task of its own. */
async function seekAbout(count: number) {
  const slider = game.shadowRoot?.querySelector("[type=range]") as HTMLInputElement;
  for (let seek = 0; seek < count; seek++) {
    await new Promise((resolve) => setTimeout(resolve, 80));
    slider.valueAsNumber = Math.random() * Number(slider.max);
    slider.dispatchEvent(new Event("input"));
  }
}

async function straining(lab: Lab): Promise<void> {
  const rows = [];
  for (const subject of HEAVIEST) {
    const { game: name, mode } = subject;
    const { rules } = await loadMode(name, mode);
    const run = new Run(rules, { ...subject, speed: "normal", seed: 1, stage: 1 });
    const text = writeReplay(playBot(run, await loadBot(name, mode), 30 * 60 * SECOND));
    const opening = [];
    const seeking = [];
    for (let round = 0; round < ROUNDS; round++) {
      // The text waits in the page, since the driver would take a long task to hand it over.
      const visit = await openPage(lab, name, `data-replay="${text}"`, "ready");
      await slowDown(visit, 4);
      const open = async () => {
        await visit.page.evaluate(() => game.setAttribute("replay", `${game.dataset.replay}`));
        await untilStatus(visit, "playing");
        await sleep(SETTLE_MILLISECONDS);
      };
      opening.push(await longestTask(visit, open));
      seeking.push(await longestTask(visit, () => visit.page.evaluate(seekAbout, SEEKS)));
      await visit.page.close();
    }
    rows.push({
      replay: `${name} ${mode}`,
      minutes: Number((run.state.time / SECOND / 60).toFixed(1)),
      inputs: run.inputs.length,
      "longest ms, opening": median(opening),
      "longest ms, seeking": median(seeking),
    });
  }
  console.log("CPU slowed 4×");
  console.table(rows);
}

/** The replay viewer in play, at rest and under strain. `PART=resting` runs one of the three. */
export async function run(): Promise<void> {
  const lab = await openLab();
  try {
    for (const [name, part] of Object.entries({ playing, resting, straining })) {
      if (name === (process.env.PART ?? name)) await part(lab);
    }
  } finally {
    await lab.close();
  }
}
