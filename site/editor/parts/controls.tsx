import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../../src/core/geometry.ts";
import { words } from "../texts/here.ts";
import type { Words } from "../texts/words.ts";
import { Icon, type IconName } from "./icon.tsx";

/** Laying out this many characters in a field holds up the page. */
export const LONG_TEXT = 20_000;

interface ActionProps {
  name: IconName & keyof Words;
  onClick(): void;
  isPressed?: boolean;
  /** It keeps its place in the tab order, so that focus is not lost when it runs out. */
  isDisabled?: boolean;
  hasText?: boolean;
  class?: string;
}

/** A button with an icon. Its name is both the icon's and the text's. */
export const Action = ({
  name,
  onClick,
  isPressed,
  isDisabled,
  hasText,
  class: classes = "",
}: ActionProps) => (
  <button
    type="button"
    class={`action ${classes}`}
    title={hasText ? undefined : words[name]}
    aria-pressed={isPressed}
    aria-disabled={isDisabled}
    onClick={() => isDisabled || onClick()}
  >
    <Icon name={name} />
    <span class={hasText ? undefined : "unseen"}>{words[name]}</span>
  </button>
);

interface NumberProps {
  label: string;
  value: number;
  range: [least: number, most: number];
  onChange(value: number): void;
}

/** Reports a whole number in range once typing is done, so that "2" on the way to "20" cuts nothing. */
export function NumberField({ label, value, range: [least, most], onChange }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current) input.current.valueAsNumber = value;
  }, [value]);

  function report({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const typed = field.valueAsNumber;
    field.valueAsNumber = Number.isNaN(typed) ? value : clamp(Math.round(typed), least, most);
    if (field.valueAsNumber !== value) onChange(field.valueAsNumber);
  }
  return (
    <label>
      {label}
      <input ref={input} type="number" min={least} max={most} onChange={report} />
    </label>
  );
}

interface DialogProps {
  title: string;
  closeText?: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, closeText = words.close, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onClose={onClose}>
      <div class="heading">
        <h2 id="dialog-title">{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {closeText}
        </button>
      </div>
      {children}
    </dialog>
  );
}
