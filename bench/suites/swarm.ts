import { roll } from "../../src/core/random.ts";
import { court } from "../../src/games/blocks/swarm/court.ts";
import type { SwarmState } from "../../src/games/blocks/swarm/rules.ts";
import { anyLean, head } from "../../src/games/bricks/heading.ts";
import type { ArcadeElement } from "../../src/shell/element-types.ts";
import { engine } from "../node/built-engine.ts";
import { round } from "../node/timing.ts";
import { median, openLab, type Visit } from "../page/lab.ts";
import { startPlaying, untilReady } from "../page/player.ts";

declare const game: ArcadeElement;

const SUBJECT = { game: "blocks", mode: "swarm" };
const BALLS = 1000;
const TICKS = 10;
const ROUNDS = 200;
const FIRST_SEED = Date.now() >>> 1;
const FRAMES = 180;

const solid = (columns: number, rows: number) => `${"1".repeat(columns)}|`.repeat(rows);

const { rules } = await engine.loadMode(SUBJECT.game, SUBJECT.mode);

/** A run with 1,000 live balls, strewn over the room below a map. */
function fullSwarm(level: string, seed: number) {
  const run = new engine.Run(rules, { ...SUBJECT, level, seed, speed: "normal", stage: 1 });
  const state = run.state as SwarmState;
  const top = state.bricks.first.y + state.bricks.first.height * state.bricks.rows;
  const { width, height, dx, dy } = court.serve(state.paddle);
  run.feed("start");
  state.balls = Array.from({ length: BALLS }, () => {
    const [x, y] = [roll(state, 470), Math.ceil(top) + roll(state, 180)];
    return head({ x, y, width, height, dx, dy }, anyLean(state));
  });
  return run;
}

/** The microseconds that a tick takes, and the blocks that it breaks. */
function timeTicks(run: ReturnType<typeof fullSwarm>) {
  const state = run.state as SwarmState;
  const { standing } = state;
  const start = performance.now();
  run.advance(TICKS * state.tickLength);
  const time = ((performance.now() - start) * 1000) / TICKS;
  return { time, broken: (standing - state.standing) / TICKS };
}

/** Each pair is a map of about 500 blocks and one of about 5,000. */
const PAIRS = {
  "more rows of the same blocks": [solid(100, 5), solid(100, 50)],
  "smaller blocks in the same room": [solid(26, 19), solid(82, 61)],
  "blocks of 1.4 pixels in a thin strip": [solid(100, 5), solid(316, 16)],
};

function compareMaps(): void {
  const rows = Object.entries(PAIRS).map(([name, levels]) => {
    // All are set up first, so that no tick pays for collecting the litter of reading a map.
    const pairs = Array.from({ length: ROUNDS }, (_, index) =>
      levels.map((level) => fullSwarm(level, FIRST_SEED + index)),
    );
    const rounds = pairs.map((pair) => pair.map(timeTicks));
    const both = (what: "time" | "broken") =>
      levels.map((_, index) => median(rounds.map((each) => each[index]?.[what] ?? 0)));
    const [few = 0, many = 0] = both("time");
    return {
      "ten times the blocks, as": name,
      "blocks broken a tick": both("broken").join(" → "),
      "µs a tick": Math.round(many),
      "× the small map": round(many / few, 2),
    };
  });
  console.table(rows);
}

/** Runs in the page: the times and ball counts of the next frames, once the air is full. */
function watchFrames([balls, frames]: number[]) {
  const hud = game.shadowRoot?.querySelector("[part=hud]");
  const inTheAir = () => Number(hud?.children[1]?.lastChild?.textContent?.replace(/\D/g, ""));
  const seen: { time: number; balls: number }[] = [];
  return new Promise<typeof seen>((resolve) => {
    requestAnimationFrame(function onFrame(time) {
      if (seen.length || inTheAir() >= (balls ?? 0)) seen.push({ time, balls: inTheAir() });
      if (seen.length === frames || game.status !== "playing") resolve(seen);
      else requestAnimationFrame(onFrame);
    });
  });
}

/** Seconds of CPU that all of the browser's processes have used. Unlike frames, it is fair on a busy machine. */
async function browserTime({ page }: Visit): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const processes = (await session?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  return processes.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Real play in a real browser, on a map so large that over 5,000 blocks outlast the measurement. */
async function measureFrames(): Promise<void> {
  const lab = await openLab();
  const body = `<arcade-blocks id="game" mode="swarm" seed="1" lives="99" level="${solid(140, 105)}"></arcade-blocks>`;
  const screens = {
    desktop: {},
    "phone, pixel ratio 3": { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 },
  };
  const rows = [];
  for (const [screen, options] of Object.entries(screens)) {
    const visit = await lab.visit({ body }, options);
    await visit.go();
    await untilReady(visit);
    await startPlaying(visit, SUBJECT, 1);
    await visit.page.evaluate(watchFrames, [BALLS * 0.98, 1]);
    const allBefore = await browserTime(visit);
    const busyBefore = await visit.metric("TaskDuration");
    const seen = await visit.page.evaluate(watchFrames, [0, FRAMES]);
    const busy = (await visit.metric("TaskDuration")) - busyBefore;
    const all = (await browserTime(visit)) - allBefore;
    const seconds = ((seen.at(-1)?.time ?? 0) - (seen[0]?.time ?? 0)) / 1000;
    rows.push({
      screen,
      balls: median(seen.map(({ balls }) => balls)),
      "blocks left": await visit.page.evaluate(
        () => (game.state as { standing?: number }).standing,
      ),
      "frames a second": round((seen.length - 1) / seconds),
      "whole browser, ms a frame": round((all * 1000) / seen.length),
      "main thread, ms a frame": round((busy * 1000) / seen.length),
    });
    await visit.page.close();
  }
  await lab.close();
  console.table(rows);
}

/** Whether a tick's cost depends on the number of blocks, and whether a full swarm holds the frame rate. */
export async function run(): Promise<void> {
  compareMaps();
  await measureFrames();
}
