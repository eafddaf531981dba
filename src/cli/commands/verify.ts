import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import type { Command } from "commander";
import { findReplays } from "../../replay/envelope.ts";
import { REPLAY_LIMITS } from "../../replay/limits.ts";
import type { Accepted, ReplayVerdict } from "../../replay/verify.ts";

type Report = ReplayVerdict | { valid: false; reason: string; code: "unreadable" };

const SHOWN_LENGTH = 48;

/** Stops just past the limit, so that a huge or endless file is refused without being read. */
async function readText(stream: Readable): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > REPLAY_LIMITS.characters * 4) break;
  }
  const bytes = Buffer.concat(chunks);
  // Windows PowerShell writes UTF-16 when its output is sent to a file.
  const isWide = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isWide ? "utf-16le" : "utf-8").decode(bytes);
}

/** The replays in a text. Where there are none, or too much to read, the whole text gets the verdict. */
function split(text: string): string[] {
  const replays = text.length > REPLAY_LIMITS.characters ? [] : findReplays(text);
  return replays.length ? replays : [text];
}

/** An argument is a file if there is one, and otherwise the replay itself. A link is never fetched. */
async function read(source: string): Promise<(string | Report)[]> {
  try {
    return split(await readText(source === "-" ? process.stdin : createReadStream(source)));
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
  const line = `${name}${place}: ${report.valid ? describe(report) : `refused: ${report.reason}`}`;
  // A replay is a stranger's text, and must not steer the terminal.
  return line.replace(/\p{Cc}+/gu, " ");
}

export function addCommand(program: Command): void {
  program
    .command("verify")
    .description("play replays again, and report what each comes to or why it is refused")
    .argument("<file or link...>", "a replay's file, link or text, or - for standard input")
    .option("--json", "print one JSON object per line")
    .action(async (sources: string[], { json }: { json?: boolean }) => {
      const { verify } = await import("../../replay/verify.ts");
      for (const source of sources) {
        const found = await read(source);
        for (const [index, each] of found.entries()) {
          const report = typeof each === "string" ? await verify(each) : each;
          const place = found.length > 1 ? ` (${index + 1} of ${found.length})` : "";
          console.log(json ? JSON.stringify(report) : lineFor(source, place, report));
          if (!report.valid) process.exitCode = 1;
        }
      }
    });
}
