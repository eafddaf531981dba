import type { Desk } from "../desk.ts";
import { downloadPack } from "../files.ts";
import { words } from "../texts/here.ts";
import type { Note } from "../use-opening.ts";

interface Props {
  desk: Desk;
  notes: Note[];
  onDismiss(): void;
}

/** Tells how opening went, and that saving has failed. */
export function Notices({ desk: { project, saving }, notes, onDismiss }: Props) {
  const isQuiet = notes.every(({ tone }) => tone === "quiet");
  return (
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
            <button type="button" hidden={isQuiet} onClick={onDismiss}>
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
  );
}
