export const SPEEDS = ["slow", "normal", "fast", "fastest"] as const;

export type Speed = (typeof SPEEDS)[number];

/** Everything that decides a run, apart from its inputs. */
export interface Setup {
  game: string;
  mode: string;
  speed: Speed;
  seed: number;
  /** The place in the mode's levels or the owner's pack, from 1. */
  stage: number;
  /** A level's text. It takes the place of the mode's own level. */
  level?: string | undefined;
  lives?: string | undefined;
  board?: string | undefined;
  modifiers?: string | undefined;
  /** How many runs were lost before this one. */
  failures?: number | undefined;
}

/** A set-up that no game can be made from. The message is for the person who wrote it. */
export class SetupError extends Error {}

/** Returns `value` if it is one of `choices`, however it is spaced or cased. */
export function oneOf<T extends string>(name: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each === value.trim().toLowerCase());
  if (choice) return choice;
  throw new SetupError(`Unknown ${name} "${value}". Use ${choices.join(", ")}.`);
}

export function wholeNumber(name: string, value: string | number, most: number): number {
  const number = Number(value);
  if (Number.isInteger(number) && number >= 1 && number <= most) return number;
  const advice = most > 1 ? `Use a whole number from 1 to ${most}` : "Only 1 is possible here";
  throw new SetupError(`Bad ${name} "${value}". ${advice}.`);
}

const MAX_LIVES = 99;

/** Checks one number of balls, or two, and returns them in the form that rules take. */
export function readLives(text: string): string {
  const [, usual = "", afterWin] = /^\s*([^\s,]*)[\s,]*(.*)/s.exec(text) ?? [];
  const counts = afterWin ? [usual, afterWin] : [usual];
  return counts.map((count) => wholeNumber("lives", count, MAX_LIVES)).join(" ");
}
