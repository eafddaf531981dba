import { readGoldens } from "../../scripts/goldens.ts";
import { playBot } from "../../src/core/bot.ts";
import { Run } from "../../src/core/run.ts";
import { SECOND } from "../../src/core/time.ts";
import { loadBot } from "../../src/games/bots.ts";
import { readReplay, writeReplay } from "../../src/replay/codec.ts";
import { loadReel } from "../../src/replay/reel.ts";
import { hostileReplays } from "../../tests/support/hostile-replays.ts";
import { engine } from "../node/built-engine.ts";
import { leastCpuTime } from "../node/timing.ts";

const { loadMode } = engine;

const ROUNDS = 15;
const SEEKS = 50;

const costOfVerifying = (text: string) =>
  leastCpuTime(async () => {
    const verdict = await engine.verify(text, { milliseconds: Infinity });
    if (!verdict.valid) throw new Error(verdict.reason);
  }, ROUNDS);

/** Escape ticks 300 times a second, and its bot never stops moving, so it is the costliest. */
async function escapeFor(minutes: number): Promise<string> {
  const { rules } = await loadMode("escape");
  const run = new Run(rules, {
    game: "escape",
    mode: "classic",
    speed: "normal",
    seed: 1,
    stage: 1,
  });
  playBot(run, await loadBot("escape"), minutes * 60 * SECOND);
  if (run.state.status !== "playing") throw new Error("The bot did not last.");
  return writeReplay(run);
}

export async function run() {
  const rows = [];
  for (const { name, text, seconds } of readGoldens().filter(({ name }) => name.endsWith("long"))) {
    const timesRealTime = Math.round((seconds * 1000) / (await costOfVerifying(text)));
    rows.push({ name, seconds, characters: text.length, "× real time": timesRealTime });
  }
  console.table(rows);

  const [short, long] = [await escapeFor(3), await escapeFor(30)];
  const growth = (await costOfVerifying(long)) / (await costOfVerifying(short));
  console.log(`Verifying 30 minutes of Escape costs ${growth.toFixed(1)} times as much as 3.`);

  const reel = await loadReel(readReplay(long), loadMode);
  const seeks = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    const time = Math.floor((reel.replay.claim.time * seek) / SEEKS) - 1;
    seeks.push(await leastCpuTime(() => reel.playbackAt(time), 3));
  }
  console.log(
    `The slowest of ${SEEKS} seeks in that run takes ${Math.max(...seeks).toFixed(1)} ms.`,
  );

  for (const { name, text } of hostileReplays()) {
    const time = await leastCpuTime(() => engine.verify(text), 2);
    console.log(`Refusing "${name}" takes ${time.toFixed(0)} ms.`);
  }
}
