import type { Run } from "../../../core/run.ts";
import type { Reel } from "../../../replay/reel.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";
import { beats, resultOf } from "../../../shell/later/bests.ts";
import { formatScore } from "../../../shell/later/words.ts";
import { addButton, ICONS } from "./buttons.ts";
import { word } from "./texts.ts";
import type { Toast } from "./toast.ts";

/** Shows the score to beat on the button that leaves a race, and says who won. */
export function addRace(
  cabinet: Cabinet,
  toast: Toast,
  rivalNow: () => Reel | undefined,
  leave: () => void,
): void {
  const { bar, card } = cabinet.frame;
  const quit = addButton(cabinet, bar, "leaveRace", ICONS.close, leave);
  quit.className = "quit";
  bar.firstChild?.after(quit);
  const verdict = make(card, "span", { class: "verdict", "aria-live": "polite" });
  card.querySelector("button")?.before(verdict);
  let judged: Run | undefined;

  cabinet.on("change", () => {
    const rival = rivalNow();
    if (!rival) return;
    const target = `${word(cabinet, "ghost")}: ${formatScore(cabinet, rival.end.score)}`;
    (quit.lastChild as Node).textContent = target;
    quit.ariaLabel = `${quit.title} (${target})`;
  });

  cabinet.on("change", () => {
    const rival = rivalNow();
    const run = cabinet.play?.run;
    if (!cabinet.next || run !== judged) verdict.textContent = "";
    if (!rival || !run || !cabinet.next || run === judged) return;
    judged = run;
    const mine = resultOf(run);
    const theirs = resultOf({ rules: run.rules, setup: run.setup, state: rival.end });
    const hasWon = mine && (!theirs || beats(mine, theirs, run.rules.scoring));
    const news = word(cabinet, hasWon ? "ghostBeaten" : "ghostUnbeaten");
    // The strip above a field has no room for another line.
    if (cabinet.game.startsBy && cabinet.status === "lost") toast.cheer(news);
    else verdict.textContent = news;
  });
}
