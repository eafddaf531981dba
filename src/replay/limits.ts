/** What a replay may hold. An hour of the busiest honest play fits within each. */
export const REPLAY_LIMITS = {
  /** The length of a replay's text, link or file. */
  characters: 2_000_000,
  /** The length of a level, or any other text in the set-up, once it is unpacked. */
  levelCharacters: 300_000,
  inputs: 800_000,
  seconds: 2 * 60 * 60,
  /** In any one second of play. */
  pointerMovesPerSecond: 2000,
  otherMovesPerSecond: 250,
  /** How far from the field's corner a pointer can be, in logical pixels. */
  coordinate: 1_000_000,
  /** The computing time that `verify` spends on one replay, unless it is given another. */
  milliseconds: 5000,
} as const;
