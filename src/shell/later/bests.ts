import { hash } from "../../core/random.ts";
import { levelOf, type Rules } from "../../core/rules.ts";
import type { Run } from "../../core/run.ts";
import { load, save } from "./storage.ts";

export interface Result {
  score: number;
  /** Time in play, which settles equal scores. */
  clock: number;
}

/** A stored result. It says how it is ranked, so that it can be merged without its game. */
export interface Best extends Result {
  ranking?: Rules["scoring"] | undefined;
  replay?: string;
}

/** The page's storage is the owner's too, so a longer replay is not kept. */
const MAX_KEPT_REPLAY = 100_000;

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

export function isBest(value: unknown): value is Best {
  const { score, clock, replay = "" } = (value ?? {}) as Best;
  const isReplaySound = typeof replay === "string" && replay.length <= MAX_KEPT_REPLAY;
  return isReplaySound && [score, clock].every((n) => Number.isFinite(n) && n >= 0);
}

export function loadBest(key: string): Best | undefined {
  const best = load(key);
  return isBest(best) ? best : undefined;
}

export function beats(result: Result, other: Result, scoring: Rules["scoring"]): boolean {
  const lead = (result.score - other.score) * (scoring === "taken" ? -1 : 1);
  return (lead || other.clock - result.clock) > 0;
}

/** Keeps a result if it beats what is stored at this moment. Returns whether it did. */
export function offerBest(key: string, result: Result, scoring: Rules["scoring"]): boolean {
  const best = loadBest(key);
  if (best && !beats(result, best, scoring)) return false;
  save(key, { score: result.score, clock: result.clock, ranking: scoring });
  return true;
}

/**
 * Adds a result's replay, if that result is still the best. This is a write of its own,
 * so that a full storage loses the replay and not the result. Returns false if it does.
 */
export function keepReplay(key: string, result: Result, replay: string): boolean {
  const best = loadBest(key);
  if (best?.score !== result.score || best.clock !== result.clock) return true;
  return replay.length <= MAX_KEPT_REPLAY && save(key, { ...best, replay });
}

/**
 * What a finished run counts as. A race against the clock counts only if it was won,
 * and any other run only if it bettered the score that it began with.
 */
export function resultOf({
  rules,
  setup,
  state,
}: Pick<Run, "rules" | "setup" | "state">): Result | undefined {
  const counts =
    rules.scoring === "taken" ? state.status === "won" : state.score > rules.begin(setup).score;
  return counts ? { score: state.score, clock: state.clock ?? 0 } : undefined;
}
