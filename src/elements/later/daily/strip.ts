import type { Run } from "../../../core/run.ts";
import { dayOf, startOf } from "../../../games/daily.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { make } from "../../../shell/dom.ts";
import { offerBest, resultOf } from "../../../shell/later/bests.ts";
import { formatScore, localeOf, say } from "../../../shell/later/words.ts";
import { dailyKey, dailyResultOf, streakOf } from "../menu/streaks.ts";
import css from "./strip.css?inline";
import { TEXTS } from "./texts.ts";

export const today = () => dayOf(Date.now());

/** The day's best and the streak, as far as there are any. */
function standing(cabinet: Cabinet, day: number): string[] {
  const { game, mode } = cabinet;
  const best = dailyResultOf(game.name, day);
  const streak = streakOf(game.name, day);
  const score =
    best &&
    (mode?.rules.scoring
      ? formatScore(cabinet, best.score)
      : say(cabinet, "dailyScore", best.score, TEXTS));
  return [score, streak && say(cabinet, "streak", streak, TEXTS)].filter(Boolean) as string[];
}

function textToPaste(cabinet: Cabinet, day: number): string {
  const date = new Date(startOf(day)).toISOString().slice(0, 10);
  const heading = `Pocket Arcade · ${say(cabinet, "daily", 0, TEXTS)} ${date}`;
  return `${heading}\n${[cabinet.text("title"), ...standing(cabinet, day)].join(" · ")}`;
}

/** A strip under the field that names the day, keeps its result and offers it for pasting. */
export function addStrip(cabinet: Cabinet): void {
  const { frame, game } = cabinet;
  const strip = make(frame.root, "div", { part: "daily" });
  const label = make(strip, "span");
  const heading = make(label, "strong");
  const details = make(label, "span");
  const copy = make(strip, "button", { part: "button" });
  const byHand = make(strip, "output");
  frame.bar.before(strip);
  frame.css += css;
  let kept: Run | undefined;
  /** The button says so for as long as this is the result, or until play goes on. */
  let copied = "";

  copy.onclick = async () => {
    const text = textToPaste(cabinet, cabinet.order?.day ?? today());
    try {
      await navigator.clipboard.writeText(text);
      copied = text;
      frame.voice.textContent = copy.textContent = say(cabinet, "resultCopied", 0, TEXTS);
    } catch {
      // Pages can forbid the clipboard.
      byHand.textContent = text;
    }
  };

  cabinet.on("change", () => {
    const { order, play, next, status } = cabinet;
    const day = order?.day;
    strip.hidden = day === undefined;
    if (day === undefined) return;
    if (status === "ready" && day !== today()) return cabinet.load("mode");

    const result = next && play && play.run !== kept && resultOf(play.run);
    if (result) {
      kept = play.run;
      offerBest(dailyKey(game.name, day), result, kept.rules.scoring);
    }
    if (status === "playing") copied = byHand.textContent = "";
    const format = { day: "numeric", month: "short", timeZone: "UTC" } as const;
    const date = new Date(startOf(day)).toLocaleDateString(localeOf(cabinet), format);
    heading.textContent = `${say(cabinet, "dailyShort", 0, TEXTS)} · ${date}`;
    details.textContent = standing(cabinet, day).join(" · ");
    const isCopied = copied === textToPaste(cabinet, day);
    copy.textContent = say(cabinet, isCopied ? "resultCopied" : "copyResult", 0, TEXTS);
    copy.hidden = !dailyResultOf(game.name, day);
  });
}
