import { hash } from "../core/random.ts";
import { GAME_NAMES } from "../games/list.ts";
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

/**
 * A replay begins a text or follows a link's `#`. Among other words, where unwrapping has left no
 * spaces to go by, it is known by a game's name or by its first fields. A page's path is none.
 */
const START = new RegExp(
  [
    String.raw`(?<=^|#)pa\d{1,9}\.`,
    String.raw`(?<!/)pa\d{1,9}\.(?:${GAME_NAMES.join("|")})`,
    String.raw`pa\d{1,9}\.[a-z-]{1,40}\.[a-z-]{1,40}\.-?\d{1,15}\.`,
  ].join("|"),
  "g",
);

/** Each replay in a text, sound or not, without its wrapping and what stands around it. */
export function findReplays(text: string): string[] {
  const unwrapped = text.replace(WRAPPING, "");
  const starts = Array.from(unwrapped.matchAll(START), ({ index }) => index);
  return starts.map((start, place) => {
    const [found = ""] = unwrapped.slice(start, starts[place + 1]).split(/[^\w.-]/, 1);
    const fields = found.split(".", 6);
    if (fields[5]) fields[5] = fields[5].slice(0, CHECK_LENGTH);
    return fields.join(".");
  });
}

/** The format's number and the fields after it. */
const fieldsOf = (replay = ""): string[] => replay.slice("pa".length).split(".");

/** The game that a replay's text or link names, even if the rest of it is unsound. */
export const gameOfReplay = (text: string): string | undefined =>
  fieldsOf(findReplays(text)[0])[1] || undefined;

export function unseal(text: string): Envelope {
  const { characters } = REPLAY_LIMITS;
  if (text.length > characters) {
    throw new ReplayError("too-large", `The replay is over the limit of ${characters} characters.`);
  }
  // A mail or a Markdown link may give the same replay twice.
  const replays = [...new Set(findReplays(text))];
  if (replays.length > 1) {
    throw new ReplayError(
      "several",
      `The text holds ${replays.length} replays. Give one at a time.`,
    );
  }
  const [format, game = "", mode = "", score = "", body = "", check = ""] = fieldsOf(replays[0]);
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
