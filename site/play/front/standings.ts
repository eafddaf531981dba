// What this browser has stored of its player, as the front page shows it.
import type { Speed } from "../../../src/core/setup.ts";
import {
  bestOf,
  dailyResultOf,
  progressOf,
  streakOf,
} from "../../../src/elements/later/menu/records.ts";
import { dailySetup, dayOf, startOf } from "../../../src/games/daily.ts";
import { GAME_NAMES, type GameName } from "../../../src/games/list.ts";
import { keysAfter } from "../../../src/shell/later/storage.ts";
import type { Catalog, ModeEntry } from "../../shared/catalog.ts";
import type { Language } from "../../shared/language.ts";
import { nextTask } from "../../shared/next-task.ts";

export interface ModeStanding {
  levelsWon: number;
  best: { speed: Speed; score: number } | undefined;
}

export interface GameStanding {
  daily: { mode: string; score: number | undefined; streak: number };
  modes: Record<string, ModeStanding>;
}

export interface Standings {
  date: string;
  games: Record<GameName, GameStanding>;
}

/** The best at normal speed, or else at the fastest played. A mode is fetched only if it has results. */
async function readBest(
  game: GameName,
  { name, speeds }: ModeEntry,
): Promise<ModeStanding["best"]> {
  for (const speed of new Set<Speed>(["normal", ...speeds.toReversed()])) {
    const result =
      keysAfter(`best:${game}:${name}:${speed}:`).length && (await bestOf(game, name, { speed }));
    if (result) return { speed, score: result.score };
  }
}

async function readGame(game: GameName, modes: ModeEntry[], day: number): Promise<GameStanding> {
  const standings = modes.map(async (mode) => [
    mode.name,
    {
      levelsWon: progressOf(game, mode.name).won.length,
      best: await readBest(game, mode).catch(() => undefined),
    },
  ]);
  return {
    daily: {
      mode: dailySetup(game, day).mode,
      score: dailyResultOf(game, day)?.score,
      streak: streakOf(game, day),
    },
    modes: Object.fromEntries(await Promise.all(standings)),
  };
}

export async function readStandings(catalog: Catalog, language: Language): Promise<Standings> {
  const day = dayOf(Date.now());
  // The first use of Intl in a page is slow, so it gets a task to itself.
  await nextTask();
  const date = new Date(startOf(day)).toLocaleDateString(language, {
    dateStyle: "full",
    timeZone: "UTC",
  });
  await nextTask();
  const games = GAME_NAMES.map(async (game) => [game, await readGame(game, catalog[game], day)]);
  return { date, games: Object.fromEntries(await Promise.all(games)) };
}
