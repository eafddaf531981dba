/** The generator's whole memory is one 32-bit number, kept in a game's state. */
export interface Seeded {
  seed: number;
}

/** The next number from 0 up to, but not including, `count`. */
export function roll(state: Seeded, count: number): number {
  // Count in steps of the golden ratio, then stir so that near seeds give unrelated numbers.
  state.seed = (state.seed + 0x9e3779b9) >>> 0;
  let bits = Math.imul(state.seed ^ (state.seed >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 0x100000000) * count);
}

/** A 32-bit fingerprint of a text (FNV-1a), for seeds and storage keys. Not for secrets. */
export function hash(text: string): number {
  let bits = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  }
  return bits >>> 0;
}
