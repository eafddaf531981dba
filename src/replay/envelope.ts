import { hash } from "../core/random.ts";
import { REPLAY_LIMITS } from "./limits.ts";
import { ReplayError } from "./refusal.ts";

const FORMAT = 1;
const CHECK_LENGTH = 6;

/** A replay's text is `pa1.<game>.<mode>.<score>.<body>.<check>`. */
export interface Envelope {
  game: string;
  mode: string;
  score: number;
  body: string;
}

/** Tells accidents from edits. It leaves out the score, which only playing the run can judge. */
const checkOf = ({ game, mode, body }: Envelope): string =>
  (hash(`${game}.${mode}.${body}`) >>> 8).toString(16).padStart(CHECK_LENGTH, "0");

export function seal(envelope: Envelope): string {
  const { game, mode, score, body } = envelope;
  return [`pa${FORMAT}`, game, mode, score, body, checkOf(envelope)].join(".");
}

/** What mail programs and address bars put into a long line: breaks, quote marks, their escapes. */
const WRAPPING = /=\r?\n|[\s<>\u00ad\u200b]|%(?:20|0[9ad]|3[ce])/gi;

/** The format's number and the fields after it, from a replay's text or link. */
function findFields(text: string): string[] {
  const [, fields] = /(?:^|#)pa(\d{1,9}\.[\w.-]*)/.exec(text.replace(WRAPPING, "")) ?? [];
  return fields?.split(".", 6) ?? [];
}

/** The game that a replay's text or link names, even if the rest of it is unsound. */
export const gameOfReplay = (text: string): string | undefined => findFields(text)[1] || undefined;

export function unseal(text: string): Envelope {
  const { characters } = REPLAY_LIMITS;
  if (text.length > characters) {
    throw new ReplayError("too-large", `The replay is over the limit of ${characters} characters.`);
  }
  const [format, game = "", mode = "", score = "", body = "", check = ""] = findFields(text);
  if (!Number(format)) {
    throw new ReplayError("not-a-replay", 'This is not a replay. A replay begins with "pa1.".');
  }
  if (Number(format) > FORMAT) {
    throw new ReplayError(
      "newer-version",
      `The replay is in a newer format (version ${format}). Update Pocket Arcade to open it.`,
    );
  }
  if (check.length < CHECK_LENGTH) {
    throw new ReplayError("cut-off", "The replay is cut off. Copy the whole link or file.");
  }
  const envelope = { game, mode, score: Number(score), body };
  if (
    !check.startsWith(checkOf(envelope)) ||
    !/^-?\d{1,15}$/.test(score) ||
    body.length % 4 === 1
  ) {
    throw new ReplayError("damaged", "The replay is damaged: part of it was changed or lost.");
  }
  return envelope;
}
