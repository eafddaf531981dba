import { SECOND } from "../../../core/time.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import { iconButton, make } from "../../../shell/dom.ts";
import { addButton, ICONS } from "./buttons.ts";
import type { Projector } from "./projector.ts";
import { addShareButtons } from "./share.ts";
import { word } from "./texts.ts";
import { followPlace } from "./timeline.ts";
import type { Toast } from "./toast.ts";

const RATES = [0.25, 0.5, 1, 2, 4, 8];

/** An arrow key moves by this much, or by a tenth of a short run. */
const JUMP = 5 * SECOND;
const JUMPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

interface Viewer {
  /** There while a replay is being watched. */
  projector(): Projector | undefined;
  /** What the whole run came to, in words. */
  outcome(): string;
  race(): void;
  leave(): void;
}

/** The viewer's controls, which take the place of the bar under the field. */
export function addTransport(cabinet: Cabinet, toast: Toast, viewer: Viewer): void {
  const { root, bar, field, stage, voice } = cabinet.frame;

  /** Makes a control's handler, which does nothing unless a replay is on. */
  const control = (action: (projector: Projector) => void) => () => {
    const projector = viewer.projector();
    if (!projector) return;
    projector.catchUp();
    action(projector);
    cabinet.refresh();
  };
  const toggle = control(({ isPaused }) => (isPaused ? cabinet.start() : cabinet.pause()));
  const step = control((projector) => projector.step());

  const panel = make(root, "div", { part: "viewer", role: "group", hidden: "" });
  bar.before(panel);
  const caption = make(panel, "div", { class: "legend" });
  const title = make(caption, "span");
  const clock = make(caption, "span", { dir: "ltr" });
  const top = make(panel, "div", { dir: "ltr" });
  const play = iconButton(top, ICONS.play, toggle);
  addButton(cabinet, top, "replayStep", ICONS.step, step);
  const slider = make(top, "input", { type: "range", min: "0" });
  const rates = make(top, "select");
  for (const rate of RATES) rates.add(new Option("", `${rate}`));
  const bottom = make(panel, "div");
  const beat = make(bottom, "button", { part: "button primary" });
  addShareButtons(cabinet, toast, bottom, () => viewer.projector()?.replay);
  addButton(cabinet, bottom, "replayClose", ICONS.close, viewer.leave);
  const hint = make(panel, "span", { id: "replay-hint", hidden: "" });

  beat.onclick = viewer.race;
  slider.oninput = control((projector) => projector.seek(slider.valueAsNumber));
  rates.onchange = control((projector) => (projector.rate = Number(rates.value)));

  function actionOf({ code, target }: KeyboardEvent) {
    const way = JUMPS[code];
    if (code === "Escape") return viewer.leave;
    if (target !== field && target !== slider) return;
    if (code === "Period") return step;
    if (/^(Space|Enter|KeyP)$/.test(code)) return toggle;
    if (!way) return;
    return control(({ seek, now, replay }) =>
      seek(now + way * Math.min(JUMP, replay.claim.time / 10)),
    );
  }

  // Both are heard on their way down, so that the game's own controls never get them.
  root.addEventListener(
    "keydown",
    (event) => {
      if (!viewer.projector() || event.ctrlKey || event.altKey || event.metaKey) return;
      const action = actionOf(event);
      if (action || event.target === field) event.stopPropagation();
      if (action) event.preventDefault();
      action?.();
    },
    true,
  );
  stage.addEventListener(
    "click",
    (event) => {
      if (viewer.projector()) event.stopPropagation();
      toggle();
    },
    true,
  );

  let announced = "";
  function announce(projector: Projector | undefined) {
    const key = projector?.isAtEnd() ? "replayEnd" : "replayPaused";
    const news = projector?.isPaused ? word(cabinet, key) : "";
    if (voice.textContent !== news && (projector || announced)) voice.textContent = news;
    announced = news;
  }

  cabinet.on("change", () => {
    const projector = viewer.projector();
    panel.hidden = !projector;
    field.setAttribute("aria-describedby", projector ? hint.id : "hint");
    announce(projector);
    if (!projector) return;
    const { isPaused, isAtEnd, replay, rate } = projector;
    const icon = isAtEnd() ? ICONS.again : isPaused ? ICONS.play : ICONS.pause;
    play.querySelector("path")?.setAttribute("d", icon);
    play.title = isPaused ? word(cabinet, "replayPlay") : cabinet.text("pause");
    panel.ariaLabel = word(cabinet, "replay");
    title.textContent = `${word(cabinet, isAtEnd() ? "replayEnd" : "replay")} · ${viewer.outcome()}`;
    slider.ariaLabel = word(cabinet, "replayPlace");
    slider.max = `${replay.claim.time}`;
    rates.ariaLabel = word(cabinet, "replayRate");
    for (const option of rates.options) {
      option.text = `${cabinet.formatNumber(Number(option.value))}×`;
    }
    rates.value = `${rate}`;
    beat.textContent = word(cabinet, "beatRun");
    hint.textContent = word(cabinet, "replayHint");
  });

  followPlace(cabinet, slider, clock, viewer.projector);
}
