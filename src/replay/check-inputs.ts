import type { Input, InputKind } from "../core/rules.ts";
import { SPEEDS } from "../core/setup.ts";
import { SECOND } from "../core/time.ts";
import { isPointing } from "./input-coder.ts";
import { REPLAY_LIMITS } from "./limits.ts";
import { type RefusalCode, ReplayError } from "./refusal.ts";
import type { Replay } from "./replay.ts";

/** A refusal that says which input is at fault. */
export const inputError = (code: RefusalCode, index: number, input: Input, fault: string) =>
  new ReplayError(
    code,
    `Input ${index + 1} (${input.kind} ${input.x}, ${input.y} at ${(input.at / SECOND).toFixed(2)} s) ${fault}.`,
  );

const OPENERS: InputKind[] = ["start", "turn", "press", "point"];

/** Rules trust x and y, so these must be what a real device gives. */
function isInRange({ kind, x, y }: Input, players: number): boolean {
  const size = Math.max(Math.abs(x), Math.abs(y));
  if (isPointing(kind)) return size <= REPLAY_LIMITS.coordinate;
  if (kind === "steer") return size <= 1;
  if (kind === "turn") return x >= 0 && x < 4 && y >= 0 && y < players;
  if (kind === "speed") return x >= 0 && x < SPEEDS.length && y === 0;
  return size === 0;
}

/** Hears the times of moves, and answers whether the latest is one too many for its second. */
function createRateGuard(perSecond: number) {
  const times: number[] = [];
  let count = 0;
  return (at: number): boolean => {
    const oldest = times[count % perSecond] ?? -SECOND;
    times[count++ % perSecond] = at;
    return at - oldest < SECOND;
  };
}

/** Refuses what no player could have done, as far as that shows without playing the run. */
export function checkInputs({ inputs, claim }: Replay, players: number): void {
  const { seconds, pointerMovesPerSecond, otherMovesPerSecond } = REPLAY_LIMITS;
  if (claim.time > seconds * SECOND) {
    throw new ReplayError("too-long", `The replay is longer than the limit of ${seconds} seconds.`);
  }
  const isPointerTooFast = createRateGuard(pointerMovesPerSecond);
  const isOtherTooFast = createRateGuard(otherMovesPerSecond);

  inputs.forEach((input, index) => {
    const { kind, at } = input;
    if (!isInRange(input, players)) throw inputError("bad-input", index, input, "is out of range");
    if (!index && (at || !OPENERS.includes(kind))) {
      throw inputError("bad-input", index, input, "cannot begin a run");
    }
    if (at > claim.time) throw inputError("after-end", index, input, "comes after the end");
    if (kind === "point" ? isPointerTooFast(at) : isOtherTooFast(at)) {
      throw inputError("too-fast", index, input, "comes faster than any device can send");
    }
  });
}
