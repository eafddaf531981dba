import { ReplayError } from "./refusal.ts";

/**
 * Writes a bit or reads one, and returns it. A reader ignores `bit`, so one description of a
 * format serves both ways. `chance` is that of a 0, out of `CERTAIN`: a likely bit takes little room.
 */
export type BitCoder = (bit: number, chance: number) => number;

export const CERTAIN = 4096;

/**
 * Arithmetic coding. All bits so far are one range of numbers, and each new bit keeps its share
 * of that range. Once both ends begin with the same byte, that byte is settled and is shifted out.
 */
function createRange(
  choose: (bit: number, split: number) => number,
  shift: (byte: number) => void,
) {
  // The lowest and the highest number of the range, which wrap at 32 bits.
  const ends = Uint32Array.of(0, -1) as Uint32Array & [number, number];
  const code: BitCoder = (given, chance) => {
    const split = ends[0] + Math.floor((ends[1] - ends[0]) / CERTAIN) * chance;
    const bit = choose(given, split);
    if (bit) ends[0] = split + 1;
    else ends[1] = split;
    while (ends[0] >>> 24 === ends[1] >>> 24) {
      shift(ends[0] >>> 24);
      ends[0] <<= 8;
      ends[1] = (ends[1] << 8) | 255;
    }
    return bit;
  };
  return { code, ends };
}

export function createBitWriter(): { code: BitCoder; finish(): number[] } {
  const bytes: number[] = [];
  const { code, ends } = createRange(
    (bit) => bit,
    (byte) => bytes.push(byte),
  );
  // One more byte names a number inside the last range, as a reader adds zeros to it.
  return { code, finish: () => [...bytes, (ends[0] >>> 24) + 1] };
}

export function createBitReader(bytes: Uint8Array): BitCoder {
  const window = new Uint32Array(1) as Uint32Array & [number];
  let taken = 0;
  function shift() {
    if (taken >= bytes.length + 3) {
      throw new ReplayError("damaged", "The replay is damaged: its data ends too early.");
    }
    window[0] = (window[0] << 8) | (bytes[taken++] ?? 0);
  }
  while (taken < 4) shift();
  return createRange((_, split) => (window[0] > split ? 1 : 0), shift).code;
}
