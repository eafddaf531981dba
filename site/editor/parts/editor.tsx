import { useReducer, useRef, useState } from "preact/hooks";
import { GAME_NAMES } from "../../../src/games/list.ts";
import { language } from "../../shared/here.ts";
import { GAME_TITLES } from "../../shared/texts.ts";
import type { Desk } from "../desk.ts";
import { downloadPack } from "../files.ts";
import { words } from "../texts/here.ts";
import { useOpening } from "../use-opening.ts";
import { Action, Dialog } from "./controls.tsx";
import { Library } from "./library.tsx";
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
  const { project, level, saving } = desk;
  const isQuiet = notes.every(({ tone }) => tone === "quiet");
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

      <div class="notices">
        <div role="status">
          {notes.length > 0 && (
            <div class={isQuiet ? "unseen" : "notice"}>
              <div>
                {notes.map(({ text, tone }) => (
                  <p key={text} class={tone}>
                    {text}
                  </p>
                ))}
              </div>
              <button type="button" hidden={isQuiet} onClick={dismiss}>
                {words.dismiss}
              </button>
            </div>
          )}
        </div>
        {saving === "failed" && (
          <div class="notice" role="alert">
            <p class="bad">{words.saveFailed}</p>
            <button type="button" class="primary" onClick={() => downloadPack(project)}>
              {words.download}
            </button>
          </div>
        )}
      </div>

      {dialog === "library" && <Library desk={desk} onClose={onClose} />}
      {dialog === "share" && <Share desk={desk} onClose={onClose} />}
      {dialog === "play" && desk.draft !== undefined && (
        <Dialog title={words.play} closeText={words.back} onClose={onClose}>
          <p class="bad" role="alert">
            {words.badText}
          </p>
        </Dialog>
      )}
      {dialog === "play" && desk.draft === undefined && (
        <TestPlay pack={{ game: project.game, levels: [level] }} onClose={onClose} />
      )}
    </>
  );
}
