import { LineIcon } from "../../shared/line-icon.tsx";
import type { Words } from "../texts/en/words.ts";
import type { Bench, Choice, Slider, Timeline } from "./bench.ts";

const ICONS = {
  back: "m14 6-6 6 6 6",
  forward: "m10 6 6 6-6 6",
  play: "M8 5.5v13l11-6.5z",
  pause: "M8 6v12m8-12v12",
  reset: "M5 12a7 7 0 1 0 2.2-5.1L5 9m0-4.5V9h4.5",
};

/** How the page's language names things and writes numbers. */
export interface Wording {
  words: Words;
  format(value: number | string): string;
}

export function IconButton(props: { name: keyof typeof ICONS; words: Words; onClick(): void }) {
  const { name, words, onClick } = props;
  return (
    <button type="button" class={`icon ${name}`} title={words[name]} onClick={onClick}>
      <LineIcon path={ICONS[name]} />
    </button>
  );
}

export function SliderControl({
  slider,
  onInput,
  words,
  format,
}: Wording & { slider: Slider; onInput(value: number): void }) {
  const { name, value, from, to, step } = slider;
  return (
    <label class="slider">
      <span>{words[name]}</span>
      <b aria-hidden="true">{format(value)}</b>
      <input
        type="range"
        autocomplete="off"
        min={from}
        max={to}
        step={step}
        value={value}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function ChoiceControl(props: {
  choice: Choice;
  figureId: string;
  words: Words;
  change: Bench["change"];
}) {
  const { choice, figureId, words, change } = props;
  return (
    <fieldset class="choice">
      <legend>{words[choice.name]}</legend>
      {choice.options.map((option) => (
        <label key={option} class="option">
          <input
            type="radio"
            autocomplete="off"
            name={`${figureId}-${choice.name}`}
            checked={option === choice.value}
            onChange={() => change({ [choice.name]: option })}
          />
          <span>{words[option]}</span>
        </label>
      ))}
    </fieldset>
  );
}

interface TimelineProps extends Wording {
  time: Timeline;
  isPlaying: boolean;
  setPlaying(isPlaying: boolean): void;
}

export function TimelineControl({ time, isPlaying, setPlaying, words, format }: TimelineProps) {
  const { value, from, to, step } = time;
  function seek(next: number) {
    setPlaying(false);
    time.seek(next);
  }
  function toggle() {
    if (!isPlaying && value >= to) time.seek(from);
    setPlaying(!isPlaying);
  }

  return (
    <div class="timeline">
      <IconButton name={isPlaying ? "pause" : "play"} words={words} onClick={toggle} />
      <IconButton name="back" words={words} onClick={() => seek(value - step)} />
      <IconButton name="forward" words={words} onClick={() => seek(value + step)} />
      <SliderControl slider={time} words={words} format={format} onInput={seek} />
    </div>
  );
}
