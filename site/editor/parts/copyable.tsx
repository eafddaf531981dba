import { useRef, useState } from "preact/hooks";
import { words } from "../texts/here.ts";
import { LONG_TEXT } from "./controls.tsx";

interface Props {
  label: string;
  action: string;
  text: string;
  rows: number;
}

/** Text with a button that copies it. Long text shows only once the field has had focus. */
export function Copyable({ label, action, text, rows }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ of: string; said: string }>();
  const [revealed, reveal] = useState("");

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ of: text, said: words.copied });
    } catch {
      const field = area.current as HTMLTextAreaElement;
      field.value = text;
      field.select();
      reveal(text);
      setOutcome({ of: text, said: words.notCopied });
    }
  }

  const isShown = text.length < LONG_TEXT || revealed === text;
  return (
    <>
      <label>
        {label}
        <textarea
          ref={area}
          readOnly
          rows={rows}
          value={isShown ? text : ""}
          placeholder={isShown ? undefined : words.longText}
          onFocus={() => reveal(text)}
        />
      </label>
      <div class="row">
        <button type="button" class="primary" disabled={!text} onClick={copy}>
          {action}
        </button>
        <span role="status">{outcome?.of === text && outcome.said}</span>
      </div>
    </>
  );
}
