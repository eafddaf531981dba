import { clamp } from "../../../core/geometry.ts";
import { SECOND } from "../../../core/time.ts";
import type { Cabinet } from "../../../shell/cabinet-types.ts";
import type { Projector } from "./projector.ts";

/** The slider aims to cross in this many steps, at between one and ten a second. */
const STEPS = 60;
const MOST_STEPS_A_SECOND = 10;

/** Counts the slider's steps. They fall on the run's whole seconds where they can, so that the clock ticks evenly. */
function stepOf({ now, rate, replay }: Projector): number {
  const wallSecond = SECOND * rate;
  const perSecond = Math.ceil((STEPS * wallSecond) / replay.claim.time);
  return Math.floor((now / wallSecond) * clamp(perSecond, 1, MOST_STEPS_A_SECOND));
}

function clockText({ formatNumber }: Cabinet, time: number): string {
  const whole = Math.floor(time / SECOND);
  const seconds = formatNumber(whole % 60).padStart(2, formatNumber(0));
  return `${formatNumber(Math.floor(whole / 60))}:${seconds}`;
}

/** Keeps a slider and a clock at the replay's place. Each move costs the page a layout, so they move in steps. */
export function followPlace(
  cabinet: Cabinet,
  slider: HTMLInputElement,
  clock: HTMLElement,
  projectorNow: () => Projector | undefined,
): void {
  let shownStep: number | undefined;

  cabinet.on("change", () => (shownStep = undefined));

  cabinet.on("tick", () => {
    const projector = projectorNow();
    if (!projector || stepOf(projector) === shownStep) return;
    shownStep = stepOf(projector);
    const { now, replay } = projector;
    slider.valueAsNumber = Math.floor(now);
    const time = `${clockText(cabinet, now)} / ${clockText(cabinet, replay.claim.time)}`;
    if (time !== clock.textContent) clock.textContent = slider.ariaValueText = time;
  });
}
