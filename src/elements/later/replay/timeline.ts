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

function createClockFormat(locale: string): (time: number) => string {
  const minutes = new Intl.NumberFormat(locale);
  const seconds = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 });
  return (time) => {
    const whole = Math.floor(time / SECOND);
    return `${minutes.format(Math.floor(whole / 60))}:${seconds.format(whole % 60)}`;
  };
}

/** Keeps a slider and a clock at the replay's place. Each move costs the page a layout, so they move in steps. */
export function followPlace(
  cabinet: Cabinet,
  slider: HTMLInputElement,
  clock: HTMLElement,
  projectorNow: () => Projector | undefined,
): void {
  let format: ((time: number) => string) | undefined;
  let shownStep: number | undefined;

  cabinet.on("change", () => {
    format = undefined;
    shownStep = undefined;
  });

  cabinet.on("tick", () => {
    const projector = projectorNow();
    if (!projector || stepOf(projector) === shownStep) return;
    shownStep = stepOf(projector);
    const { now, replay } = projector;
    format ??= createClockFormat(cabinet.locale);
    slider.valueAsNumber = Math.floor(now);
    const time = `${format(now)} / ${format(replay.claim.time)}`;
    if (time !== clock.textContent) clock.textContent = slider.ariaValueText = time;
  });
}
