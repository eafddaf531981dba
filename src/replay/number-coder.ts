import { type BitCoder, CERTAIN } from "./range-coder.ts";

/** Like a `BitCoder`, for a whole number: it writes the one given, or reads one. */
export type NumberCoder = (value: number) => number;

const MAX_DIGITS = 32;

/** Only a number's first binary digits follow a pattern. The rest are coded as even chances. */
const PATTERNED_DIGITS = 3;

/** Odds follow roughly this many of the latest bits. */
const MEMORY = 60;

/**
 * A coder for one series of numbers from 0 up, which learns what is usual in that series.
 * It codes how many binary digits follow the leading 1 of `value + 1`, and then those digits.
 */
export function createNumberCoder(code: BitCoder): NumberCoder {
  const slots = (MAX_DIGITS + 1) << PATTERNED_DIGITS;
  const chances = new Uint16Array(slots).fill(CERTAIN / 2);
  const counts = new Uint8Array(slots);

  function learn(slot: number, given: number): number {
    const chance = chances[slot] as number;
    const count = counts[slot] as number;
    const bit = code(given, chance);
    // Rounding toward zero keeps a chance from ever becoming certain.
    chances[slot] = chance + Math.trunc(((bit ? 0 : CERTAIN) - chance) / (count + 2));
    if (count < MEMORY) counts[slot] = count + 1;
    return bit;
  }

  return (value) => {
    const givenDigits = value + 1 > 0xffffffff ? MAX_DIGITS : 31 - Math.clz32(value + 1);
    let digits = 0;
    while (digits < MAX_DIGITS && learn(digits << PATTERNED_DIGITS, +(digits < givenDigits))) {
      digits++;
    }
    let number = 1;
    for (let place = digits - 1; place >= 0; place--) {
      const given = ((value + 1) >>> place) & 1;
      const isPatterned = number < 1 << PATTERNED_DIGITS;
      const slot = (digits << PATTERNED_DIGITS) + number;
      number = number * 2 + (isPatterned ? learn(slot, given) : code(given, CERTAIN / 2));
    }
    return number - 1;
  };
}

/** A number coder for each context, made when that context first comes up. */
export function createContexts(code: BitCoder): (context: number) => NumberCoder {
  const coders: NumberCoder[] = [];
  return (context) => (coders[context] ??= createNumberCoder(code));
}

/** Codes a number of either sign, as 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4. */
export function codeSigned(coder: NumberCoder, value: number): number {
  const folded = coder(value < 0 ? -2 * value - 1 : 2 * value);
  return folded % 2 ? -(folded + 1) / 2 : folded / 2;
}
