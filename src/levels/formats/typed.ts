import { type Source, type Span, spansIn } from "../source.ts";
import { type Draft, Drafts, hasSeveralRows, ROW } from "./draft.ts";
import { readScript } from "./script.ts";
import { isTitle } from "./title.ts";

const HEADING = /(?<![^\n])[^\S\n]*(?:(name|title|author|game)[^\S\n]*:|#+)([^\n]*)/gi;
/** Comments as scripts have them, and the fences around code in a chat or a wiki. */
const COMMENT = /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)|```\w*/g;
const LINE = /[^\s,;][^\n]*/g;
/** A spreadsheet may put each cell in quotes, which does not make its rows a script. */
const QUOTED_CELLS = /^\s*("."[,;\t] ?"."|("-?\d+"[,;\t]){5}"-?\d+"\n)/;

/** Filler in place of comments keeps every offset true, and a line of comment from being blank. */
const withoutComments = (text: string): string =>
  text.replace(COMMENT, (comment) => "\v".repeat(comment.length));

const isBlankLine = (gap: string): boolean => /\n[^\n\v]*\n/.test(gap);

/** Blank lines part levels, and so does the end of a line that is a whole level. */
function readLines(body: Span, drafts: Drafts): void {
  let end: number | undefined;
  let wasWhole = false;
  // Where every line is followed by a blank one, the text is only double-spaced.
  const isSpacedOut = !/\S[^\S\n]*\n[^\S\n]*\S/.test(body.text) && !hasSeveralRows(body.text);
  for (const line of spansIn(body, LINE)) {
    const isWhole = hasSeveralRows(line.text);
    const gap = body.text.slice(end, line.at - body.at);
    if ((isBlankLine(gap) && !isSpacedOut) || (isWhole && wasWhole)) drafts.close();
    for (const row of spansIn(line, ROW)) drafts.add(row);
    end = line.at - body.at + line.text.length;
    wasWhole = isWhole;
  }
}

/** The arcade's own format: rows, under optional `Game:`, `Name:`, `Author:` and `# title` lines. */
export function readTyped(source: Source): { drafts: Draft[]; game?: Span | undefined } {
  const drafts = new Drafts(source);
  let game: Span | undefined;
  let labels: { name?: string; author?: string } = {};
  let title: string | undefined;
  let labelsAt = 0;
  let at = 0;

  function readBody(end: number) {
    const body = { text: withoutComments(source.text.slice(at, end)), at };
    const first = drafts.all.length;
    drafts.close();
    if (/[[("'`]/.test(body.text) && !QUOTED_CELLS.test(body.text))
      readScript(source, body, drafts);
    else readLines(body, drafts);
    const draft = drafts.all[first];
    if (!draft) return;
    Object.assign(draft, title && { name: title }, labels);
    labels = {};
    title = undefined;
  }

  /** Whether a line comes first, or after a heading or a blank line. */
  function beginsLevel(start: number): boolean {
    const above = source.text.lastIndexOf("\n", start - 2) + 1;
    return start <= at + 1 || !withoutComments(source.text.slice(above, start)).trim();
  }

  for (const match of source.text.matchAll(HEADING)) {
    const [whole, word, text = ""] = match;
    const line = { text: whole, at: match.index };
    if (!word && !(beginsLevel(line.at) && isTitle(line, source.text))) continue;
    readBody(match.index);
    const key = word?.toLowerCase().replace("title", "name") as
      | "name"
      | "author"
      | "game"
      | undefined;
    at = match.index + whole.length;
    const value = { text, at: at - text.length };
    if (!key) title ??= source.label(value);
    else if (key === "game") {
      if (game && game.text.trim().toLowerCase() !== text.trim().toLowerCase()) {
        throw source.refusal(value.at, "otherGame", {
          found: text.trim(),
          wanted: game.text.trim(),
        });
      }
      game = value;
    } else {
      if (key in labels) throw source.refusal(labelsAt, "noRows");
      labels[key] = source.label(value);
      labelsAt = match.index;
    }
  }
  readBody(source.text.length);
  if (Object.keys(labels).length) throw source.refusal(labelsAt, "noRows");
  return { drafts: drafts.all, game };
}
