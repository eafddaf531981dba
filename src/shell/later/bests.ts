import { hash } from "../../core/random.ts";
import { levelOf, type Rules } from "../../core/rules.ts";
import type { Run } from "../../core/run.ts";
import { load, save } from "./storage.ts";

export interface Result {
  score: number;
  /** Time in play, which settles equal scores. */
  clock: number;
}

/**
 * One key for each game and set-up, so that tabs never write over each other's results.
 * A seed counts only where it was chosen, and a run under the slowest speed that it used.
 */
export function bestKey({ setup, state, rules }: Run, isSeeded: boolean): string {
  const { game, mode, lives, board, modifiers, seed } = setup;
  const details = JSON.stringify([
    levelOf(setup, rules.levels ?? []),
    lives,
    board,
    modifiers,
    isSeeded && seed,
  ]);
  return `best:${game}:${mode}:${state.slowest ?? setup.speed}:${hash(details)}`;
}

export function loadBest(key: string): Result | undefined {
  const best = load(key) as Result | null;
  return best && [best.score, best.clock].every((n) => Number.isFinite(n) && n >= 0)
    ? best
    : undefined;
}

/** Keeps a result if it beats what is stored at this moment. Returns whether it did. */
export function offerBest(key: string, result: Result, scoring: Rules["scoring"]): boolean {
  const best = loadBest(key);
  const lead = best && (result.score - best.score) * (scoring === "taken" ? -1 : 1);
  const isBetter = !best || (lead || best.clock - result.clock) > 0;
  if (isBetter) save(key, result);
  return isBetter;
}

/** What a finished run counts as. A race against the clock counts only if it was won. */
export function resultOf({ rules, state }: Run): Result | undefined {
  const counts = rules.scoring === "taken" ? state.status === "won" : state.score > 0;
  return counts ? { score: state.score, clock: state.clock ?? 0 } : undefined;
}
