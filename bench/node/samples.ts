// Levels and replays that are new in every run, so that nothing can be tuned to them.
import { playBot } from "../../src/core/bot.ts";
import { roll } from "../../src/core/random.ts";
import { Run } from "../../src/core/run.ts";
import { SECOND } from "../../src/core/time.ts";
import { loadBot } from "../../src/games/bots.ts";
import { COLUMNS, ROWS } from "../../src/games/breakout/campaign/characters.ts";
import { GAME_NAMES, type GameName } from "../../src/games/list.ts";
import { loadGame, loadMode } from "../../src/games/load.ts";
import { generateMaze } from "../../src/games/maze/generate.ts";
import { BRICK_SIGNS } from "../../src/levels/formats/bricks.ts";
import { judgeLevel } from "../../src/levels/judge.ts";
import { textOf } from "../../src/levels/level.ts";
import { writePack } from "../../src/levels/write.ts";
import { writeReplay } from "../../src/replay/codec.ts";

const REPLAY_SECONDS = 5;

const random = { seed: Date.now() >>> 0 };

export const between = (least: number, most: number) => least + roll(random, most - least + 1);

function strew(signs: string, columns: number, rows: number): string {
  const sign = () => signs[roll(random, signs.length)];
  return textOf(Array.from({ length: rows }, () => Array.from({ length: columns }, sign).join("")));
}

const side = () => between(10, 40);

function block(): string {
  const [width, height] = [between(20, 60), between(20, 60)];
  return `${[between(0, 390), between(0, 390), width, height, between(1, 19), between(1, 19)]}`;
}

const MAKERS: Record<GameName, () => string> = {
  breakout: () => strew(BRICK_SIGNS, COLUMNS, ROWS),
  blocks: () => strew("01", side(), side()),
  snake: () => strew("#.........", side(), side()).replace("....", "..>."),
  escape: () => textOf(Array.from({ length: 4 }, block)),
  maze: () =>
    generateMaze({ seed: between(0, 1e9), columns: side(), rows: side(), difficulty: 0.6 }),
};

/** A level that can be played. A grid has 10 to 40 cells a side, where the game leaves a choice. */
export function newLevel(game: GameName): { text: string } {
  const text = MAKERS[game]();
  return judgeLevel(game, text, false).fault ? newLevel(game) : { text };
}

/** Texts of one level each, for every game in turn. */
export const newLevelFiles = (count: number): string[] =>
  Array.from({ length: count / GAME_NAMES.length }).flatMap(() =>
    GAME_NAMES.map((game) => writePack({ game, levels: [newLevel(game)] })),
  );

async function newReplay(game: string, mode: string): Promise<string> {
  const { rules } = await loadMode(game, mode);
  const stage = between(1, rules.levels?.length || 1);
  const run = new Run(rules, { game, mode, speed: "normal", seed: between(0, 1e9), stage });
  return writeReplay(playBot(run, await loadBot(game, mode), REPLAY_SECONDS * SECOND));
}

/** Short runs of every mode in turn. Bots are slow, so each mode's six runs come round again. */
export async function newReplays(count: number): Promise<string[]> {
  const games = await Promise.all(GAME_NAMES.map(loadGame));
  const oneOfEach = () =>
    games.flatMap(({ name, modes }) => Object.keys(modes).map((mode) => newReplay(name, mode)));
  const replays = await Promise.all(Array.from({ length: 6 }).flatMap(oneOfEach));
  return Array.from({ length: count }, (_, index) => replays[index % replays.length] ?? "");
}
