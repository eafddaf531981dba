import type { Input, State } from "../core/rules.ts";
import { type Setup, SPEEDS } from "../core/setup.ts";
import { createInputCoder } from "./input-coder.ts";
import { REPLAY_LIMITS } from "./limits.ts";
import { createContexts, createNumberCoder } from "./number-coder.ts";
import type { BitCoder } from "./range-coder.ts";
import { ReplayError } from "./refusal.ts";
import type { Replay } from "./replay.ts";

/** The order is part of the format. */
const STATUSES: State["status"][] = ["lost", "won", "playing", "ready"];

const NO_INPUT: Input = { at: 0, kind: "start", x: 0, y: 0 };

const BATCH = 500;

function checkCount(count: number, limit: number, what: string): number {
  if (count <= limit) return count;
  throw new ReplayError("too-large", `The replay has ${count} ${what}. The limit is ${limit}.`);
}

/** Codes texts that may be missing. Each character is guessed from the one before it. */
function createTextCoder(code: BitCoder) {
  const lengths = createNumberCoder(code);
  const characters = createContexts(code);
  return (given: string | undefined): string | undefined => {
    const length = lengths(given === undefined ? 0 : given.length + 1) - 1;
    if (length < 0) return;
    checkCount(length, REPLAY_LIMITS.levelCharacters, "characters in a text of its set-up");
    let text = "";
    for (let index = 0, before = 0; index < length; index++) {
      before = characters(before & 127)(given?.charCodeAt(index) ?? 0);
      text += String.fromCharCode(before);
    }
    return text;
  };
}

/**
 * The packed part of a replay, described once for both ways. A writer codes what is `given`.
 * A reader takes only the game, the mode and the score from there, and returns what it read.
 * It yields between batches of inputs, where a caller may take a break.
 */
export function* codeBody(code: BitCoder, given: Replay): Generator<void, Replay> {
  const number = createNumberCoder(code);
  const text = createTextCoder(code);
  function choice<T>(choices: readonly T[], value: T): T {
    const chosen = choices[number(choices.indexOf(value))];
    if (chosen) return chosen;
    throw new ReplayError("damaged", "The replay is damaged: its speed or status is unknown.");
  }

  const rulesVersion = number(given.rulesVersion);
  const { game, mode, speed, seed, stage, failures, level, lives, board, modifiers } = given.setup;
  // With `Required`, a field that is added to `Setup` cannot be forgotten here.
  const setup: Required<Setup> = {
    game,
    mode,
    speed: choice(SPEEDS, speed),
    seed: number(seed >>> 16) * 0x10000 + number(seed & 0xffff),
    stage: number(stage),
    failures: number(failures ?? 0) || undefined,
    level: text(level),
    lives: text(lives),
    board: text(board),
    modifiers: text(modifiers),
  };
  const status = choice(STATUSES, given.claim.status);
  const claim = { status, score: given.claim.score, time: number(given.claim.time) };

  const length = checkCount(number(given.inputs.length), REPLAY_LIMITS.inputs, "inputs");
  const codeInput = createInputCoder(code);
  const inputs: Input[] = [];
  while (inputs.length < length) {
    inputs.push(codeInput(given.inputs[inputs.length] ?? NO_INPUT));
    if (inputs.length % BATCH === 0) yield;
  }
  return { setup, rulesVersion, inputs, claim };
}
