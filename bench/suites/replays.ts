import { readGoldens } from "../../scripts/goldens.ts";
import { playBot } from "../../src/core/bot.ts";
import { Run } from "../../src/core/run.ts";
import { SECOND } from "../../src/core/time.ts";
import { loadBot } from "../../src/games/bots.ts";
import { loadMode } from "../../src/games/load.ts";
import { readReplay, writeReplay } from "../../src/replay/codec.ts";
import { loadReel } from "../../src/replay/reel.ts";
import { verify } from "../../src/replay/verify.ts";
import { hostileReplays } from "../../tests/support/hostile-replays.ts";

const ROUNDS = 15;
const SEEKS = 50;

/** The least processor time that `work` takes, in milliseconds. */
async function cost(work: () => unknown, rounds = ROUNDS): Promise<number> {
  let least = Infinity;
  for (let round = 0; round < rounds; round++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}

const costOfVerifying = (text: string) =>
  cost(async () => {
    const verdict = await verify(text, { milliseconds: Infinity });
    if (!verdict.valid) throw new Error(verdict.reason);
  });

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
    seeks.push(await cost(() => reel.playbackAt(time), 3));
  }
  console.log(
    `The slowest of ${SEEKS} seeks in that run takes ${Math.max(...seeks).toFixed(1)} ms.`,
  );

  for (const { name, text } of hostileReplays()) {
    console.log(`Refusing "${name}" takes ${(await cost(() => verify(text), 2)).toFixed(0)} ms.`);
  }
}
