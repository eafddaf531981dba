import type { AddOn } from "../cabinet-types.ts";
import { make } from "../dom.ts";

/** The card that says how to play or what happened, and the buttons under the field. */
export const messages: AddOn = (cabinet) => {
  const { frame, text } = cabinet;
  const { root, card, field, bar } = frame;
  const heading = make(make(card, "b"), "slot");
  const hint = make(card, "slot", { id: "hint", name: "hint" });
  const main = make(card, "button", { part: "button primary" });
  const pause = make(bar, "button", { part: "button", id: "pause" });
  const fullScreen = make(bar, "button", { part: "button", id: "full" });
  main.onclick = pause.onclick = () => {
    field.focus();
    cabinet.togglePlay();
  };
  fullScreen.onclick = () => {
    field.focus();
    if (root.matches(":fullscreen")) document.exitFullscreen();
    else root.requestFullscreen();
  };
  let notice: string | false | undefined;

  function show() {
    const { status, error } = cabinet;
    const isPlaying = status === "playing";
    heading.name = status === "ready" ? "title" : status;
    heading.textContent = text(heading.name);
    hint.textContent = error ?? text(notice || "hint");
    main.textContent = text(cabinet.next ? "again" : status === "paused" ? "resume" : "play");
    main.hidden = isPlaying || !cabinet.play;
    card.hidden = isPlaying ? !notice : status === "loading";
    root.className = status;
    field.ariaLabel = text("title");
    pause.title = text("pause");
    pause.disabled = !isPlaying;
    fullScreen.title = text("fullScreen");
    fullScreen.hidden = !document.fullscreenEnabled;
  }

  cabinet.on("change", show);
  cabinet.on("tick", () => {
    const before = notice;
    notice =
      cabinet.status === "playing" &&
      cabinet.play &&
      cabinet.mode?.view.notice?.(cabinet.play.run.state);
    if (notice !== before) show();
  });
};
