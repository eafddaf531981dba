import { useState } from "preact/hooks";
import type { Level } from "../../../src/levels/level.ts";
import { language } from "../../shared/here.ts";
import { GAME_TITLES } from "../../shared/texts.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import type { Desk } from "../desk.ts";
import { KITS } from "../kits/index.ts";
import { type Project, starterProject } from "../projects.ts";
import { say, words } from "../texts/here.ts";
import { Dialog } from "./controls.tsx";

/** Every pack on this device. */
export function Library({ desk, onClose }: { desk: Desk; onClose(): void }) {
  const [doomed, setDoomed] = useState<string>();
  const { projects } = desk;
  const { game } = desk.project;

  function show(project: Project) {
    desk.show(project);
    document.querySelector("dialog")?.close();
  }

  return (
    <Dialog title={words.library} onClose={onClose}>
      {!projects.length && <p class="muted">{words.noPacks}</p>}
      <ul class="cards">
        {projects.map((project) => {
          const { id, title, levels } = project;
          const [{ text, name }] = levels as [Level];
          return (
            <li key={id}>
              <button
                type="button"
                class="card"
                aria-current={id === desk.project.id}
                onClick={() => show(project)}
              >
                <Thumbnail kit={KITS[project.game]} source={text} width={120} height={90} />
                <bdi>{title || name || words.untitled}</bdi>
                <span class="muted">{GAME_TITLES[language][project.game]}</span>
                <span class="muted">{say("levelCount", { count: levels.length })}</span>
              </button>
              <button
                type="button"
                class={id === doomed ? "bad" : ""}
                onClick={() => (id === doomed ? desk.remove(project) : setDoomed(id))}
              >
                {id === doomed ? words.confirmRemove : words.remove}
              </button>
            </li>
          );
        })}
      </ul>
      <button type="button" class="primary" onClick={() => show(starterProject(game))}>
        {words.newPack}: {GAME_TITLES[language][game]}
      </button>
    </Dialog>
  );
}
