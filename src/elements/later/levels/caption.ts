import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";
import { localeOf, say } from "../../../shell/later/words.ts";
import css from "./caption.css?inline";
import type { Playlist } from "./playlist.ts";
import { TEXTS } from "./texts.ts";

const STAGES_NAMED = 8;

function warningOf(cabinet: Cabinet, { leftOut, isUnwinnable }: Playlist): string {
  if (isUnwinnable) return say(cabinet, "levelUnwinnable", 0, TEXTS);
  if (!leftOut.length) return "";
  const named = leftOut.slice(0, STAGES_NAMED).map(cabinet.formatNumber);
  const list = new Intl.ListFormat(localeOf(cabinet), { style: "narrow" }).format(named);
  const stages = leftOut[STAGES_NAMED] ? `${list} …` : list;
  return say(cabinet, "levelsLeftOut", leftOut.length, TEXTS).replace("{stages}", stages);
}

/** The line under the field that names the level and its author, and owns up to what is left out. */
export function addCaption(cabinet: Cabinet, playlistOf: () => Playlist | undefined): void {
  const { frame } = cabinet;
  const caption = make(frame.root, "p", { part: "caption" });
  const credit = make(caption, "span");
  const name = make(make(credit, "strong"), "bdi");
  const author = make(credit, "bdi");
  const warning = make(caption, "small");
  frame.stage.after(caption);
  frame.css += css;

  cabinet.on("change", () => {
    const playlist = playlistOf();
    const isShown = playlist && cabinet.order?.pack === playlist.levels;
    const level = isShown ? playlist.levels[(cabinet.shown?.setup.stage ?? 1) - 1] : undefined;
    name.textContent = level?.name ?? "";
    author.textContent = level?.author
      ? ` ${say(cabinet, "levelBy", 0, TEXTS).split("{author}").join(level.author)}`
      : "";
    warning.textContent = isShown ? warningOf(cabinet, playlist) : "";
    // The line keeps its room through a whole pack, so that the page does not shift.
    credit.hidden = !isShown || !playlist.levels.some((each) => each.name || each.author);
    caption.hidden = credit.hidden && !warning.textContent;
  });
}
