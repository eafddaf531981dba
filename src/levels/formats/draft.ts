import { LIMITS } from "../limits.ts";
import type { Source, Span } from "../source.ts";

/** A level whose rows are found, but not yet read. */
export interface Draft {
  rows: [Span, ...Span[]];
  name?: string;
  author?: string;
}

/** Gathers rows into levels, within the limits. */
export class Drafts {
  readonly all: Draft[] = [];
  readonly #source: Source;
  #open: Draft | undefined;

  constructor(source: Source) {
    this.#source = source;
  }

  add(row: Span): void {
    if (!this.#open) {
      this.#source.allowAnother(this.all.length, row.at);
      this.#open = { rows: [row] };
      this.all.push(this.#open);
    } else if (this.#open.rows.push(row) > LIMITS.side) {
      throw this.#source.refusal(row.at, "tooLarge", { most: LIMITS.side });
    }
  }

  /** The next row begins another level. */
  close(): void {
    this.#open = undefined;
  }
}

/** A row runs from its first character to a `|` or the end of its line. */
export const ROW = /[^\s|][^|\n]*/g;

/** Whether a row follows another on the same line. */
export const hasSeveralRows = (text: string): boolean =>
  /[^\s|][^\S\n]*\|[^\S\n]*[^\s|]/.test(text);
