// What the rules need to know of a level's characters. `kinds.ts` puts the same into words.

export const COLUMNS = 14;
export const ROWS = 18;
export const EMPTY = ".";

/** What a hit turns a brick into. Any other breakable brick is gone after one. */
export const WEAKER: Record<string, string> = { v: "c", c: "b", b: "a", z: "y", y: "x" };

export const isBreakable = (brick: string): boolean => /[a-kvx-z*!F-K]/.test(brick);

export const isHarmful = (bonus: string): boolean => /[->f~Wc{!d]/.test(bonus);

/** The hits that a breakable brick can still take. */
export function hitsOf(brick: string): number {
  const weaker = WEAKER[brick];
  return weaker ? 1 + hitsOf(weaker) : 1;
}
