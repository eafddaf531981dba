import { type Source, type Span, signAt, spansIn } from "../source.ts";
import { type Drafts, ROW } from "./draft.ts";

/** A name such as `levels[2]`, an innermost array or list of numbers, a string, or any other one character. */
const TOKEN =
  /[a-z_$][\w$]*(?:\[\d*\])*|\[[^[\]]*\]|\(\s*\d+\s*,[-\d\s,]*\)|"[^"\n]*"|'[^'\n]*'|`[^`]*`|\S/giy;
const SKIPPED = /^[a-z_$,;:=.(){}]/i;

/** `[0, 1]` and `["0", "1"]` are rows, where `["01", "10"]` is a list of them. */
const isRow = (array: string): boolean => !/["'`]/.test(array) || !/[^\s,"'`[\]]{2}/.test(array);

/** Finds the rows in an excerpt of a script. Nothing is run: brackets and quotes only group. */
export function readScript(source: Source, body: Span, drafts: Drafts): void {
  const brackets: number[] = [];
  let isJoined = false;
  let wasWhole = false;

  function addString(string: Span) {
    const inner = { text: string.text.slice(1, -1).replaceAll("\\n", "| "), at: string.at + 1 };
    // A string of several rows is a level, unless a plus joins it to its neighbour.
    const isWhole = /[|\n]\s*[^\s|]/.test(inner.text);
    if (!isJoined && (isWhole || wasWhole)) drafts.close();
    for (const row of spansIn(inner, ROW)) drafts.add(row);
    wasWhole = isWhole || (isJoined && wasWhole);
    isJoined = false;
  }

  const space = /\s*/y;
  for (let index = 0; ; ) {
    space.lastIndex = index;
    space.test(body.text);
    TOKEN.lastIndex = space.lastIndex;
    const [text] = TOKEN.exec(body.text) ?? [];
    if (!text) break;
    const at = body.at + space.lastIndex;
    const isList = text.length > 1 && text[0] === "[" && !isRow(text);
    index = space.lastIndex + (isList ? 1 : text.length);

    if (text === "[" || isList) {
      brackets.push(at);
      drafts.close();
    } else if (text === "]") {
      if (brackets.pop() === undefined) throw source.refusal(at, "unclosed");
      drafts.close();
    } else if (/^[[(]./s.test(text)) {
      if (/[^\s[\]]/.test(text)) drafts.add({ text: text.slice(1, -1), at: at + 1 });
    } else if (/^["'`]/.test(text)) {
      if (text.length === 1) throw source.refusal(at, "unclosed");
      addString({ text, at });
    } else if (text === "+") isJoined = true;
    else if (!SKIPPED.test(text)) {
      throw source.refusal(at, "strayInScript", { sign: signAt(source.text, at) });
    }
  }
  const [unclosed] = brackets;
  if (unclosed !== undefined) throw source.refusal(unclosed, "unclosed");
}
