import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Control {
  label: string;
  value: string;
  onChange(value: string): void;
}

type Options = [value: string, label: string][];

export function Select({ label, value, options, onChange }: Control & { options: Options }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextControl extends Control {
  note?: ComponentChildren;
  problem?: string | false;
  placeholder?: string;
  maxLength?: number;
  isLong?: boolean;
}

export function TextField({ label, onChange, note, problem, isLong, ...rest }: TextControl) {
  const id = useId();
  const Tag = isLong ? "textarea" : "input";
  return (
    <div class={note ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      <Tag
        {...rest}
        id={id}
        autocomplete="off"
        spellcheck={false}
        aria-invalid={Boolean(problem)}
        aria-describedby={note ? `${id}-note` : undefined}
        onInput={(event: Event) => onChange((event.target as HTMLInputElement).value)}
      />
      {note && (
        <small id={`${id}-note`} class={problem ? "problem" : "muted"} aria-live="polite">
          {problem || note}
        </small>
      )}
    </div>
  );
}

/** A few choices side by side. They are radio buttons, so the arrow keys move between them. */
export function Switch({ label, value, options, onChange }: Control & { options: Options }) {
  const name = useId();
  return (
    <div class="switch" role="radiogroup" aria-label={label}>
      {options.map(([each, text]) => (
        <label key={each} class="option">
          <input
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}
