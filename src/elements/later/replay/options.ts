import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";
import { bestKey, loadBest } from "../../../shell/later/bests.ts";
import { addGroup } from "../../../shell/later/choices.ts";
import { exportBests, importBests } from "./bests-file.ts";
import { chooseFile, download } from "./files.ts";
import { type TextKey, word } from "./texts.ts";
import type { Toast } from "./toast.ts";

const MAX_FILE_MEGABYTES = 10;

/** The options' section for watching a best or a file, and for taking bests to another browser. */
export function addOptions(cabinet: Cabinet, toast: Toast, watch: (text: string) => void): void {
  const withFile = (use: (text: string) => void) => () =>
    chooseFile((file) => {
      if (file.size > MAX_FILE_MEGABYTES * 1e6) {
        toast.warn(word(cabinet, "fileTooLarge", MAX_FILE_MEGABYTES));
      } else file.text().then(use, (error: Error) => toast.warn(error.message));
    });

  function bestReplay() {
    const run = cabinet.play?.run;
    return run && loadBest(bestKey(run, Boolean(cabinet.order?.asked.seed)))?.replay;
  }

  function takeBests(text: string) {
    const report = importBests(text);
    if (!report) return toast.warn(word(cabinet, "notBests"));
    cabinet.load();
    const news = [
      word(cabinet, "bestsImported", report.imported),
      report.skipped && word(cabinet, "bestsSkipped", report.skipped),
      !report.isSaved && word(cabinet, "bestsUnsaved"),
    ];
    toast.warn(news.filter(Boolean).join(" "));
  }

  cabinet.on("options", (sheet) => {
    const section = addGroup(sheet, word(cabinet, "replays"));
    section.className = "seldom";
    function offer(key: TextKey, action: () => void) {
      const button = make(section, "button", { part: "button choice", "data-key": key });
      button.textContent = word(cabinet, key);
      button.onclick = action;
    }
    const best = bestReplay();
    if (best) offer("watchBest", () => watch(best));
    offer("openFile", withFile(watch));
    offer("exportBests", () => download("pocket-arcade-bests.json", exportBests()));
    offer("importBests", withFile(takeBests));
  });
}
