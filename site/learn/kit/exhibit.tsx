import { useRef, useState } from "preact/hooks";
import type { Words } from "../texts/en/words.ts";
import { Bench, type Figure, type Settings } from "./bench.ts";
import { ChoiceControl, IconButton, SliderControl, TimelineControl } from "./controls.tsx";
import { formatValue } from "./format.ts";
import { Picture } from "./picture.tsx";
import { usePlayback } from "./playback.ts";

export interface ExhibitProps {
  id: string;
  figure: Figure;
  /** What the picture shows, for those who cannot see it. */
  name: string;
  words: Words;
}

/** A figure with its controls and findings. The build renders it once, and the page wakes it. */
export function Exhibit({ id, figure, name, words }: ExhibitProps) {
  const [settings, setSettings] = useState<Settings>({});
  const change = (changed: Settings) => setSettings((before) => ({ ...before, ...changed }));
  const bench = new Bench(figure, settings, change);
  const root = useRef<HTMLDivElement>(null);
  const [isPlaying, setPlaying] = usePlayback(bench, root);
  const { time, verdict, working } = bench;
  const format = (value: number | string) => formatValue(value, words.decimalMark);
  const wording = { words, format };

  function reset() {
    setPlaying(false);
    setSettings({});
  }

  return (
    <div class="exhibit" ref={root}>
      <div class="stage">
        <Picture bench={bench} words={words} name={name} />
        {time && (
          <TimelineControl time={time} isPlaying={isPlaying} setPlaying={setPlaying} {...wording} />
        )}
      </div>
      <div class="controls">
        {bench.choices.map((choice) => (
          <ChoiceControl
            key={choice.name}
            choice={choice}
            figureId={id}
            words={words}
            change={change}
          />
        ))}
        {bench.sliders.map((slider) => (
          <SliderControl
            key={slider.name}
            slider={slider}
            onInput={(value) => change({ [slider.name]: value })}
            {...wording}
          />
        ))}
        {bench.buttons.length > 0 && (
          <div class="buttons">
            {bench.buttons.map((button) => (
              <button key={button.name} type="button" onClick={button.press}>
                {words[button.name]}
              </button>
            ))}
          </div>
        )}
        <div class="findings" aria-live={isPlaying ? "off" : "polite"}>
          <dl>
            {bench.facts.map(([fact, value]) => (
              <div key={fact} aria-atomic="true">
                <dt>{words[fact]}</dt>
                <dd>{format(value)}</dd>
              </div>
            ))}
          </dl>
          {verdict && <p class={`verdict ${verdict[1]}`}>{words[verdict[0]]}</p>}
        </div>
        {working.length > 0 && <code class="working">{working.join("\n")}</code>}
        <IconButton name="reset" words={words} onClick={reset} />
      </div>
    </div>
  );
}
