import { decodeText } from "../../levels/decode.ts";
import { findReplays } from "../../replay/envelope.ts";
import { REPLAY_LIMITS } from "../../replay/limits.ts";
import { type Accepted, type ReplayVerdict, verify } from "../../replay/verify.ts";
import { readBytes } from "../files.ts";
import { printable, REFUSED } from "../report.ts";

type Report = ReplayVerdict | { valid: false; reason: string; code: "unreadable" };

const SHOWN_LENGTH = 48;

/** Past this, a text is over the limit in any encoding. */
const MAX_BYTES = REPLAY_LIMITS.characters * 4;

/** The replays in a text. Where there are none, or too much to read, the whole text gets the verdict. */
function split(text: string): string[] {
  const replays = text.length > REPLAY_LIMITS.characters ? [] : findReplays(text);
  return replays.length ? replays : [text];
}

/** An argument is a file if there is one, and otherwise the replay itself. A link is never fetched. */
async function read(source: string): Promise<(string | Report)[]> {
  try {
    return split(decodeText(await readBytes(source, MAX_BYTES)));
  } catch (error) {
    if (findReplays(source).length) return split(source);
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === "ENOENT" ? "there is no such file" : `it cannot be read (${code})`;
    return [{ valid: false, reason: `This is not a replay, and ${cause}.`, code: "unreadable" }];
  }
}

function describe({ game, mode, status, score, seconds, speed, customLevel, setup }: Accepted) {
  const { seed, stage, lives, board, modifiers } = setup;
  const level = customLevel ? "custom" : undefined;
  const details = Object.entries({ speed, seed, stage, level, lives, board, modifiers })
    .filter(([, value]) => value !== undefined)
    .map((entry) => entry.join(" "));
  return `valid: ${game} ${mode}, ${status}, score ${score}, ${seconds} s (${details.join(", ")})`;
}

function lineFor(source: string, place: string, report: Report): string {
  const name = source.length > SHOWN_LENGTH ? `…${source.slice(-SHOWN_LENGTH)}` : source;
  const verdict = report.valid ? describe(report) : `refused: ${report.reason}`;
  return printable(`${name}${place}: ${verdict}`);
}

export async function verifyAll(sources: string[], { json }: { json?: boolean }): Promise<void> {
  for (const source of sources) {
    const found = await read(source);
    for (const [index, each] of found.entries()) {
      const report = typeof each === "string" ? await verify(each) : each;
      const place = found.length > 1 ? ` (${index + 1} of ${found.length})` : "";
      console.log(json ? JSON.stringify(report) : lineFor(source, place, report));
      if (!report.valid) process.exitCode = REFUSED;
    }
  }
}
