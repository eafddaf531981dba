import type { Run } from "../../core/run.ts";
import type { AddOn } from "../cabinet-types.ts";
import { make } from "../dom.ts";
import { bestKey, keepReplay, loadBest, offerBest, resultOf } from "./bests.ts";
import css from "./results.css?inline";
import { save } from "./storage.ts";
import { describeScore, formatScore, say } from "./words.ts";

/** Keeps best results, shows what a run came to, and tells screen readers. */
export const addOn: AddOn = (cabinet) => {
  const { frame, game } = cabinet;
  const line = make(frame.card, "span", { part: "result" });
  const advice = make(frame.card, "span", { class: "advice" });
  const main = frame.card.querySelector("button");
  main?.before(line, advice);
  frame.css += css;
  let record: Run | undefined;
  let spokenAt = -Infinity;

  const keyOf = (run: Run) => bestKey(run, Boolean(cabinet.order?.asked.seed));

  function keep(run: Run) {
    const result = resultOf(run);
    const key = keyOf(run);
    if (!result || !offerBest(key, result, run.rules.scoring)) return;
    record = run;
    // A best stands without its replay, should that fail to be made.
    cabinet.getReplay?.(run).then(
      (replay) => {
        keepReplay(key, result, replay);
        // The options may be open by now, and they offer that replay.
        if (cabinet.isCurious) cabinet.load();
      },
      () => {},
    );
    // Tells later visits that there are results to show.
    save("played", true);
  }

  function describe(run: Run, hasEnded: boolean): string {
    const { score } = run.state;
    const best = loadBest(keyOf(run));
    const notice = cabinet.mode?.view.notice?.(run.state);
    // A time is shown only if it counts.
    const result = (!run.rules.scoring || resultOf(run)) && describeScore(cabinet, score);
    const standing =
      run === record
        ? say(cabinet, "record")
        : best && `${say(cabinet, "best")} ${formatScore(cabinet, best.score)}`;
    const parts = hasEnded ? [result, notice && say(cabinet, notice), standing] : [standing];
    return parts.filter(Boolean).join(" · ");
  }

  cabinet.on("change", () => {
    const { status, play } = cabinet;
    const hasEnded = status === "won" || status === "lost";
    for (const run of cabinet.finished.splice(0)) keep(run);
    // The strip above a field has room for the hint or a result, not for both.
    const isShown = hasEnded || (status === "ready" && !game.startsBy);
    line.textContent = play && isShown ? describe(play.run, hasEnded) : "";
    // A game that starts by a grab has no button to play again. Praise takes the advice's room.
    const isPraised = play && cabinet.mode?.view.notice?.(play.run.state);
    advice.hidden = status !== "lost" || game.startsBy !== "grab" || Boolean(isPraised);
    advice.textContent = advice.hidden ? "" : say(cabinet, "grabAgain");

    const goesOn = status === "won" && cabinet.next?.run.setup.stage !== play?.run.setup.stage;
    // A mode that words the button itself, as "Next maze", keeps its words.
    if (main && goesOn && !cabinet.mode?.texts.again) main.textContent = say(cabinet, "nextLevel");

    // The viewer speaks for a replay.
    if (cabinet.order?.isWatched) return;
    // Only stops are announced. Failures in a maze can come thick and fast, and get one a second.
    const heading = frame.card.querySelector("slot");
    const title = (heading?.assignedNodes()[0] ?? heading)?.textContent;
    const news = hasEnded || status === "paused" ? `${title} ${line.textContent}` : "";
    const isTooSoon =
      status === "lost" && game.startsBy === "hover" && performance.now() - spokenAt < 1000;
    if (news === frame.voice.textContent || isTooSoon) return;
    frame.voice.textContent = news;
    if (news) spokenAt = performance.now();
  });
};
