import type { Input, State } from "../core/rules.ts";
import type { Run } from "../core/run.ts";
import type { Setup } from "../core/setup.ts";

/** All that a replay's text holds. */
export interface Replay {
  setup: Setup;
  rulesVersion: number;
  inputs: readonly Input[];
  /** How the run stood when it was recorded, if the replay is honest. */
  claim: Pick<State, "status" | "score" | "time">;
}

/**
 * Raise a mode's number, keyed as `game/mode`, whenever a change to its rules alters old runs.
 * The golden replays fail until that is done. A mode that is not listed is at version 1.
 */
const RULES_VERSIONS: Record<string, number> = {};

export const rulesVersionOf = ({ game, mode }: Setup): number =>
  RULES_VERSIONS[`${game}/${mode}`] ?? 1;

export const replayOf = ({ setup, inputs, state: { status, score, time } }: Run): Replay => ({
  setup,
  rulesVersion: rulesVersionOf(setup),
  inputs,
  claim: { status, score, time },
});
