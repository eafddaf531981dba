import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameName } from "../../../src/games/list.ts";
import { type Level, type Pack, rowsOf } from "../../../src/levels/level.ts";
import { LevelError, type Problem } from "../../../src/levels/problems.ts";
import { readPack } from "../../../src/levels/read.ts";
import type { Desk } from "../desk.ts";
import { describe, words } from "../texts/here.ts";
import { LONG_TEXT } from "./controls.tsx";

/** Long text waits for a rest, so that it does not hold up the next stroke. */
const REST_MILLISECONDS = 600;

/** Typed text is this level, or else has a problem, and may then still be a pack of its own. */
function understand(text: string, game?: GameName): { pack?: Pack; problem?: Problem } {
  try {
    const pack = readPack(text, { game, unfinished: true });
    const count = pack.levels.length;
    return count > 1 ? { pack, problem: { code: "notOne", values: { count } } } : { pack };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const other = game && error.problem.code === "otherGame" ? understand(text) : {};
    return { ...other, problem: other.pack ? error.problem : (other.problem ?? error.problem) };
  }
}

/** The level's text, which follows the picture and can be typed into. */
export function TextPanel({ desk }: { desk: Desk }) {
  const { project, index, level, draft } = desk;
  const { game } = project;
  const area = useRef<HTMLTextAreaElement>(null);
  /** What was last typed, and the level that it made. It stays as typed until the level changes. */
  const typed = useRef<{ text: string; level: string }>();
  /** The long text that the maker has gone in to see. Any other is folded, which spares its layout. */
  const [unfolded, unfold] = useState<string>();
  const isFolded = draft === undefined && level.text.length >= LONG_TEXT && level.text !== unfolded;
  const { pack, problem } = useMemo(
    () => (draft === undefined ? {} : understand(draft, game)),
    [draft, game],
  );

  useLayoutEffect(() => {
    const field = area.current as HTMLTextAreaElement;
    function write() {
      const text =
        draft ??
        (typed.current?.level === level.text ? typed.current.text : rowsOf(level.text).join("\n"));
      if (field.value !== text) field.value = text;
    }
    if (level.text.length < LONG_TEXT) return write();
    const timer = setTimeout(write, REST_MILLISECONDS);
    field.addEventListener("focus", write);
    return () => {
      clearTimeout(timer);
      field.removeEventListener("focus", write);
    };
  }, [level.text, draft]);

  function type(text: string) {
    const read = understand(text, game);
    if (read.problem) return desk.change({ draft: { index, text } }, index, "text");
    const changed = read.pack?.levels[0] as Level;
    typed.current = { text, level: changed.text };
    unfold(changed.text);
    desk.edit(changed, "text");
  }

  /** A press on folded text points at nothing, so it goes to the start. */
  function onPress(event: MouseEvent) {
    const field = area.current;
    if (!isFolded || !field || field.matches(":focus")) return;
    event.preventDefault();
    field.focus();
    field.setSelectionRange(0, 0);
    field.scrollTo(0, 0);
  }

  function showPlace({ line, column }: NonNullable<Problem["place"]>) {
    const above = draft?.split("\n", line - 1) ?? [];
    const at = above.join("").length + above.length + column - 1;
    area.current?.focus();
    area.current?.setSelectionRange(at, at + 1);
  }

  function openAsPack(opened: Pack) {
    desk.change({ draft: undefined });
    desk.open(opened);
  }

  const place = problem?.place;
  return (
    <div class={isFolded ? "text folded" : "text"}>
      <label for="level-text">{words.text}</label>
      <textarea
        id="level-text"
        ref={area}
        rows={10}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={Boolean(problem)}
        aria-describedby="text-problem"
        onFocus={() => unfold(level.text)}
        onMouseDown={onPress}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {isFolded && <p class="cover muted">{words.foldedText}</p>}
      <p id="text-problem" class="bad" role="status">
        {problem && describe(problem)}
      </p>
      {place && (
        <button type="button" onClick={() => showPlace(place)}>
          {words.showPlace}
        </button>
      )}
      {pack && (
        <button type="button" onClick={() => openAsPack(pack)}>
          {words.openAsPack}
        </button>
      )}
    </div>
  );
}
