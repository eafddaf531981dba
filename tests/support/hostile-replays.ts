import type { Input } from "../../src/core/rules.ts";
import { SECOND } from "../../src/core/time.ts";
import { writeReplay } from "../../src/replay/codec.ts";
import { REPLAY_LIMITS } from "../../src/replay/limits.ts";

/** A replay of Breakout that is written past the limits, as only a forger's tools would. */
function forge(count: number, gap: number, time: number, level?: string): string {
  const inputs = Array.from(
    { length: count },
    (_, index): Input => ({ at: index * gap, kind: "point", x: 100 + (index % 2), y: 0 }),
  );
  const limits = { ...REPLAY_LIMITS };
  Object.assign(REPLAY_LIMITS, { inputs: Infinity, levelCharacters: Infinity });
  const text = writeReplay({
    setup: { game: "breakout", mode: "classic", speed: "normal", seed: 1, stage: 1, level },
    rulesVersion: 1,
    inputs,
    claim: { status: "playing", score: 0, time },
  });
  Object.assign(REPLAY_LIMITS, limits);
  return text;
}

/** The costliest way past each limit, with the code that it must be refused by. */
export function hostileReplays() {
  const { characters, levelCharacters, inputs, seconds } = REPLAY_LIMITS;
  return [
    { name: "huge text", code: "too-large", text: "pa1.".padEnd(characters * 10, "a") },
    {
      name: "huge level",
      code: "too-large",
      text: forge(0, 0, 0, "1".repeat(levelCharacters + 1)),
    },
    { name: "too many inputs", code: "too-large", text: forge(inputs + 1, 1, inputs) },
    { name: "all inputs at once", code: "too-fast", text: forge(inputs, 0, 0) },
    { name: "too long", code: "too-long", text: forge(inputs, 1, seconds * SECOND + 1) },
  ];
}
