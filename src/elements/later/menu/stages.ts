import { keysAfter, load, save } from "../../../shell/later/storage.ts";

/** A player's way through one series of levels. */
export interface Progress {
  /** The stages that have been won, in order. */
  won: number[];
  /** The stage to go on from. */
  stage: number;
}

/** Far more than anyone will play. A stored number beyond it is rubbish. */
const LAST_STAGE = 9999;

const isStage = (value: unknown): value is number =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= LAST_STAGE;

export function progressOf(game: string, mode: string): Progress {
  const prefix = `won:${game}:${mode}:`;
  const won = keysAfter(prefix)
    .map(Number)
    .filter((stage) => isStage(stage) && load(prefix + stage) === true);
  const stage = load(`stage:${game}:${mode}`);
  return { won: [...new Set(won)].sort((a, b) => a - b), stage: isStage(stage) ? stage : 1 };
}

export const saveWin = (game: string, mode: string, stage: number): boolean =>
  save(`won:${game}:${mode}:${stage}`, true);

export const saveStage = (game: string, mode: string, stage: number): boolean =>
  save(`stage:${game}:${mode}`, stage);
