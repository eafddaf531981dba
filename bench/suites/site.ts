import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { BrowserContextOptions } from "@playwright/test";
import { LESSONS } from "../../site/learn/outline.ts";
import { loadBot, loadMode, playBot, Run, SECOND, writeReplay } from "../../src/engine/index.ts";
import { find, pointAt, slowDown, until } from "../page/driver.ts";
import { type Lab, median, openLab, type Visit } from "../page/lab.ts";
import { type Task, tasksDuring } from "../page/tasks.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 3);
const SETTLE_MILLISECONDS = 400;
const WINDOW_MILLISECONDS = 1000;
const BASELINE = { path: "/bench/pages/baseline.html" };

const SCREENS: Record<string, BrowserContextOptions> = {
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

interface SitePage {
  name: string;
  path: string;
  /** Holds once the page is usable. */
  usable: string;
  /** Sets the page's moving part going. */
  move?(visit: Visit): Promise<unknown>;
}

const hasLoaded = (game: string) => `/ready|playing|paused/.test(${find(game)}?.status)`;

/** Starts a brick game, and serves whenever a ball waits. */
const play = (game: string) => async (visit: Visit) => {
  await visit.page.evaluate(`${find(game)}.scrollIntoView()`);
  await until(visit, hasLoaded(game));
  await visit.page.evaluate(
    `{
      const game = ${find(game)};
      const [field, card] = ["field", "card"].map((name) => game.shadowRoot.querySelector("[part=" + name + "]"));
      const press = () => ["keydown", "keyup"].forEach((type) => field.dispatchEvent(new KeyboardEvent(type, { code: "Space" })));
      field.focus();
      new MutationObserver(() => card.hidden || game.status !== "playing" || press()).observe(card, { attributeFilter: ["hidden"] });
      press();
    }`,
  );
  await until(visit, `${find(game)}.state.balls.length`);
};

/** Plays a lesson's first figure from its start, and again whenever it ends in sight. */
const playFigure = (visit: Visit) =>
  visit.page.evaluate(`{
      const button = ${find(".timeline button")};
      const press = () => button.matches(".play") && button.getBoundingClientRect().top > 0 && button.click();
      button.closest(".stage").scrollIntoView();
      new MutationObserver(press).observe(button, { attributeFilter: ["class"] });
      press();
    }`);

async function freshReplay(): Promise<string> {
  const seed = Math.floor(Math.random() * 1e6);
  const { rules } = await loadMode("breakout");
  const run = new Run(rules, {
    game: "breakout",
    mode: "classic",
    speed: "normal",
    seed,
    stage: 1,
  });
  return writeReplay(playBot(run, await loadBot("breakout"), 60 * SECOND));
}

const sitePages = async (): Promise<SitePage[]> => [
  {
    name: "front",
    path: "",
    usable: `${find(".date")}.textContent`,
    async move(visit) {
      await pointAt(visit, ".screen");
      await until(visit, find(".screen canvas"));
    },
  },
  { name: "game", path: "breakout/", usable: hasLoaded("#game"), move: play("#game") },
  {
    name: "replay",
    path: `replay/#${await freshReplay()}`,
    usable: `${find("#viewer > *")}?.shadowRoot?.querySelector("[type=range]")`,
    // A linked replay plays by itself.
    move: async () => {},
  },
  {
    name: "embed",
    path: "embed/",
    usable: find(".preview[data-scheme]"),
    move: play("arcade-breakout"),
  },
  { name: "editor", path: "editor/", usable: find(".verdict[aria-busy=false]") },
  { name: "lessons", path: "learn/", usable: "true" },
  ...LESSONS.map((lesson) => ({
    name: `lesson-${lesson}`,
    path: `learn/${lesson}/`,
    usable: find("[data-awake]"),
    move: playFigure,
  })),
];

/** A first visit. The offline store fills only after the page has loaded, so it is left out. */
const firstVisit = (lab: Lab, { path }: SitePage, screen: BrowserContextOptions) =>
  lab.visit({ path: `/dist/site/${path}` }, { ...screen, serviceWorkers: "block" });

async function loadSlowly(lab: Lab, page: SitePage, screen: BrowserContextOptions) {
  const visit = await firstVisit(lab, page, screen);
  await slowDown(visit, 4);
  const tasks = await tasksDuring(visit, async () => {
    await visit.go();
    await until(visit, page.usable);
    await sleep(SETTLE_MILLISECONDS);
  });
  await visit.page.close();
  return tasks;
}

async function busyOnceSettled(visit: Visit): Promise<number> {
  await sleep(SETTLE_MILLISECONDS);
  return visit.busyFor(WINDOW_MILLISECONDS);
}

async function liveWith(lab: Lab, page: SitePage, screen: BrowserContextOptions) {
  const visit = await firstVisit(lab, page, screen);
  const bodies: Promise<Buffer>[] = [];
  visit.page.on("response", (response) => bodies.push(response.body()));
  await visit.go();
  await until(visit, page.usable);
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  const alone = await busyOnceSettled(visit);
  await page.move?.(visit);
  const moving = page.move && (await busyOnceSettled(visit));

  // Room is added below, as a short page could not scroll its moving part away.
  await visit.page.evaluate(`document.body.style.paddingBottom = "200vh"; scrollTo(0, 1e6)`);
  await sleep(WINDOW_MILLISECONDS);
  const tasks = await tasksDuring(visit, () => sleep(WINDOW_MILLISECONDS));
  await visit.page.close();
  return { bytes, alone, moving, wakeUps: tasks.filter(({ ours }) => ours).length };
}

async function baselineOn(lab: Lab, screen: BrowserContextOptions): Promise<number> {
  const visit = await lab.visit(BASELINE, screen);
  await visit.go();
  const busy = await busyOnceSettled(visit);
  await visit.page.close();
  return busy;
}

/** The median, over several loads, of the longest task that passes a test. */
const longest = (loads: Task[][], test: (task: Task) => boolean) =>
  Math.round(median(loads.map((tasks) => tasks.find(test)?.milliseconds ?? 0)));

const isOurs = ({ cause }: Task) => cause === "script" || cause === "style";

/** Each kind of page of the site. `PAGES=front,editor` and `SCREENS=phone` choose among them. */
export async function run(): Promise<void> {
  const isChosen = (list: string | undefined, name: string) =>
    list?.split(",").includes(name) ?? true;
  const pages = (await sitePages()).filter(({ name }) => isChosen(process.env.PAGES, name));
  const lab = await openLab();
  for (const [size, screen] of Object.entries(SCREENS)) {
    if (!isChosen(process.env.SCREENS, size)) continue;
    const rows = [];
    for (const page of pages) {
      const loads = [];
      for (let round = 0; round < ROUNDS; round++) loads.push(await loadSlowly(lab, page, screen));
      const baseline = await baselineOn(lab, screen);
      const { bytes, alone, moving, wakeUps } = await liveWith(lab, page, screen);
      const ratio = (busy: number) => Number((busy / baseline).toFixed(2));
      rows.push({
        [size]: page.name,
        "kB until usable": Number((bytes / 1000).toFixed(1)),
        "longest ms at 4×, script or style": longest(loads, isOurs),
        "any other": longest(loads, (task) => !isOurs(task)),
        "× baseline, left alone": ratio(alone),
        moving: moving === undefined ? "–" : ratio(moving),
        "wake-ups out of sight": wakeUps,
      });
    }
    console.table(rows);
  }
  await lab.close();
}
