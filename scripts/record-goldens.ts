// Records golden replays for every mode that has none: `npx tsx scripts/record-goldens.ts`.
// Name a mode, as in `snake/classic`, to record it afresh after a change to its rules.
import { existsSync, writeFileSync } from "node:fs";
import { BOT_FRAME, type Bot, playBot } from "../src/core/bot.ts";
import { DIRECTIONS, type Direction } from "../src/core/geometry.ts";
import { hash } from "../src/core/random.ts";
import type { Rules } from "../src/core/rules.ts";
import { Run } from "../src/core/run.ts";
import type { Setup } from "../src/core/setup.ts";
import { SECOND } from "../src/core/time.ts";
import { loadBot } from "../src/games/bots.ts";
import { GAME_NAMES } from "../src/games/list.ts";
import { loadGame, loadMode } from "../src/games/load.ts";
import { generateMaze } from "../src/games/maze/generate.ts";
import { readReplay, writeReplay } from "../src/replay/codec.ts";
import { traceReplay } from "../src/replay/trace.ts";
import { type Golden, goldenFile } from "./goldens.ts";

const MINUTE = 60 * SECOND;

/** What makes each classic game last five minutes in its bot's hands. */
const LONG_SETUPS: Record<string, Partial<Setup>> = {
  breakout: { speed: "slow", lives: "99" },
  blocks: { level: `${"1".repeat(28)}|`.repeat(15) },
  maze: { level: generateMaze({ seed: 1, columns: 151, rows: 151, difficulty: 1 }) },
};

/** A player who is away for part of every half minute. */
const dozing =
  (bot: Bot): Bot =>
  (state) =>
    state.time % (MINUTE / 2) < MINUTE / 10 ? bot(state) : [];

/** A player who holds each direction key in turn, for longer and longer, and taps the action button. */
const keyMasher =
  (first: number): Bot =>
  ({ time }) => {
    const press = Math.sqrt(time / BOT_FRAME / 2);
    if (!Number.isInteger(press)) return [];
    const direction = ((first + press) % 4) as Direction;
    return [
      { kind: "turn", x: direction, y: 0 },
      { kind: "steer", ...DIRECTIONS[direction] },
      { kind: "act", x: 0, y: 0 },
    ];
  };

function record(rules: Rules, setup: Setup, bot: Bot, until: number): Golden {
  const run = playBot(new Run(rules, setup), bot, until);
  const text = writeReplay(run);
  const { status, score, time } = run.state;
  const trace = hash(`${traceReplay(rules, readReplay(text))}`);
  return { status, score, seconds: Math.floor(time / SECOND), trace, text };
}

async function recordMode(game: string, mode: string): Promise<Record<string, Golden>> {
  const { rules } = await loadMode(game, mode);
  const setup: Setup = { game, mode, speed: "normal", seed: 2027, stage: 1 };
  const goldens: Record<string, Golden> = {
    bot: record(rules, setup, await loadBot(game, mode), MINUTE / 2),
  };
  // A maze calls a run off if its first step is into a wall.
  const slow = { ...setup, speed: rules.speeds[0] ?? "normal" };
  const keys = DIRECTIONS.map((_, first) => record(rules, slow, keyMasher(first), MINUTE / 2)).find(
    ({ status }) => status !== "ready",
  );
  if (keys) goldens.keys = keys;
  if (mode === "classic") {
    const bot = await loadBot(game);
    const player = game === "breakout" ? dozing(bot) : bot;
    goldens.long = record(rules, { ...setup, ...LONG_SETUPS[game] }, player, 5 * MINUTE);
  }
  return goldens;
}

for (const game of GAME_NAMES) {
  for (const mode of Object.keys((await loadGame(game)).modes)) {
    const file = goldenFile(game, mode);
    if (existsSync(file) && !process.argv.includes(`${game}/${mode}`)) continue;
    const goldens = await recordMode(game, mode);
    writeFileSync(file, `${JSON.stringify(goldens, null, 2)}\n`);
    const runs = Object.values(goldens).map(({ status, seconds }) => `${status} at ${seconds} s`);
    console.log(`${game}/${mode}: ${runs.join(", ")}`);
  }
}
