/** Each kind of fault that a replay can have. */
export const REFUSAL_CODES = [
  "not-a-replay",
  "several",
  "cut-off",
  "damaged",
  "newer-version",
  "older-version",
  "too-large",
  "too-long",
  "too-fast",
  "too-costly",
  "bad-setup",
  "bad-input",
  "after-end",
  "wrong-score",
  "wrong-ending",
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** A replay that cannot be accepted. The code is for programs, and the message for people. */
export class ReplayError extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}
