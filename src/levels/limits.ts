/** What the reader takes. Anything larger is refused before it is looked at closely. */
export const LIMITS = {
  /** Rows, and columns, of a grid. */
  side: 512,
  /** Levels in a pack. */
  levels: 5000,
  /** Bytes of a file, and characters of a text. */
  bytes: 16_000_000,
  /** Escape's blocks: how many, their sides, and their steps per move. */
  blocks: 24,
  blockSide: 200,
  blockStep: 40,
} as const;
