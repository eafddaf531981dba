import { loadBest, type Result } from "../../../shell/later/bests.ts";

/** A key for each day, so that tabs never erase each other's. */
export const dailyKey = (game: string, day: number): string => `daily:${game}:${day}`;

/** The best result in a day's challenge. */
export const dailyResultOf = (game: string, day: number): Result | undefined =>
  loadBest(dailyKey(game, day));

/** How many days in a row have a result. A streak lives until the end of the day after its last. */
export function streakOf(game: string, today: number): number {
  const last = dailyResultOf(game, today) ? today : today - 1;
  let days = 0;
  while (dailyResultOf(game, last - days)) days++;
  return days;
}
