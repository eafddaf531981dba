import { useReducer, useRef, useState } from "preact/hooks";
import { GAME_NAMES } from "../../../src/games/list.ts";
import { language } from "../../shared/here.ts";
import { GAME_TITLES } from "../../shared/texts.ts";
import type { Desk } from "../desk.ts";
import { words } from "../texts/here.ts";
import { useOpening } from "../use-opening.ts";
import { Action } from "./controls.tsx";
import { Library } from "./library.tsx";
import { Notices } from "./notices.tsx";
import { PackStrip } from "./pack-strip.tsx";
import { Share } from "./share.tsx";
import { TestPlay } from "./test-play.tsx";
import { Workbench } from "./workbench.tsx";

export function Editor({ desk }: { desk: Desk }) {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const [dialog, setDialog] = useState<"library" | "share" | "play">();
  const { notes, openAll, dismiss } = useOpening(desk);
  const picker = useRef<HTMLInputElement>(null);
  desk.onChange = () => refresh(undefined);
  const { project, saving } = desk;
  const onClose = () => setDialog(undefined);

  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    openAll([...(input.files ?? [])]);
    // The same file can then be picked again.
    input.value = "";
  }

  return (
    <>
      <div class="top">
        <fieldset class="segments games" aria-label={words.game}>
          {GAME_NAMES.map((game) => (
            <button
              key={game}
              type="button"
              aria-pressed={game === project.game}
              onClick={() => desk.showGame(game)}
            >
              {GAME_TITLES[language][game]}
            </button>
          ))}
        </fieldset>
        <span class="saved muted">{saving === "saved" && words.saved}</span>
        <div class="actions">
          <Action name="open" hasText onClick={() => picker.current?.click()} />
          <Action name="library" hasText onClick={() => setDialog("library")} />
          <Action name="share" hasText onClick={() => setDialog("share")} />
          <Action name="play" hasText class="primary" onClick={() => setDialog("play")} />
        </div>
        <input ref={picker} type="file" multiple hidden onChange={onPick} />
      </div>

      <Workbench desk={desk} />
      <PackStrip desk={desk} />

      <Notices desk={desk} notes={notes} onDismiss={dismiss} />

      {dialog === "library" && <Library desk={desk} onClose={onClose} />}
      {dialog === "share" && <Share desk={desk} onClose={onClose} />}
      {dialog === "play" && <TestPlay desk={desk} onClose={onClose} />}
    </>
  );
}
