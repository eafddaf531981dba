import { LIMITS } from "./limits.ts";
import { LevelError, type Problem, type ProblemCode } from "./problems.ts";

/** A stretch of the source, and the offset at which it begins. */
export interface Span {
  text: string;
  at: number;
}

/** The matches of a global pattern in a span, one at a time, so that a refusal comes early. */
export function* spansIn({ text, at }: Span, pattern: RegExp): Generator<Span> {
  for (const match of text.matchAll(pattern)) yield { text: match[0], at: at + match.index };
}

/** The whole character at an offset, or its escape where it would not show. */
export function signAt(text: string, index: number): string {
  const [sign = ""] = text.slice(index, index + 2);
  return sign.replace(/\p{C}/u, () => `U+${sign.codePointAt(0)?.toString(16).padStart(4, "0")}`);
}

/** A text that is being read. Readers deal in offsets, and this turns them into places. */
export class Source implements Span {
  readonly text: string;
  readonly at = 0;
  readonly warnings: Problem[] = [];
  /** The level that is being read, counted from 1, or 0 where there is only one. */
  level = 0;
  #line = 1;
  #lineStart = 0;

  constructor(text: string) {
    if (text.length > LIMITS.bytes) throw tooLong();
    this.text = text
      .replace(/^\ufeff/, "")
      .replace(/\r+\n?/g, (ends) => "\n".repeat(ends.endsWith("\n") ? 1 : ends.length));
    if (this.text.includes("\0")) throw new LevelError({ code: "notText" });
  }

  /** Counts on from the last place asked for, so a pack with many warnings is still read once. */
  #placeOf(at: number) {
    if (at < this.#lineStart) [this.#line, this.#lineStart] = [1, 0];
    for (;;) {
      const end = this.text.indexOf("\n", this.#lineStart);
      if (end < 0 || end >= at) break;
      this.#line++;
      this.#lineStart = end + 1;
    }
    const place = { line: this.#line, column: at - this.#lineStart + 1 };
    return this.level ? { ...place, level: this.level } : place;
  }

  refusal(at: number, code: ProblemCode, values: Problem["values"] = {}): LevelError {
    return new LevelError({ code, values, place: this.#placeOf(at) });
  }

  warn(at: number, code: ProblemCode): void {
    this.warnings.push({ code, place: this.#placeOf(at) });
  }

  /** A level's name or author. */
  label({ text, at }: Span): string {
    if (text.includes("\ufffd")) this.warn(at + text.indexOf("\ufffd"), "encoding");
    return text.trim();
  }

  /** Refuses a pack that already has `count` levels and goes on at `at`. */
  allowAnother(count: number, at: number): void {
    if (count >= LIMITS.levels) throw this.refusal(at, "tooManyLevels", { most: LIMITS.levels });
  }
}

export const tooLong = () =>
  new LevelError({ code: "tooLong", values: { most: LIMITS.bytes / 1_000_000 } });
