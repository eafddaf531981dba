import { useEffect, useState } from "preact/hooks";
import { readPack } from "../../src/levels/read.ts";
import { nextTask } from "../shared/next-task.ts";
import type { Desk } from "./desk.ts";
import { textIn } from "./files.ts";
import { hasPack, packIn } from "./link.ts";
import { describe, explain, say, words } from "./texts/here.ts";

const WARNINGS_SHOWN = 3;

export interface Note {
  text: string;
  /** A file that opened cleanly is plain to see, so only screen readers are told. */
  tone: "quiet" | "warning" | "bad";
}

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.matches("textarea, select, input:not([type=radio]), dialog *");

/** Opens what is picked, dropped, pasted or linked to, and keeps notes on how that went. */
export function useOpening(desk: Desk) {
  const [notes, setNotes] = useState<Note[]>([]);
  const refusal = (name: string, error: unknown): Note => ({
    text: `${say("notOpened", { name })} ${explain(error)}`,
    tone: "bad",
  });

  async function open(source: File | string): Promise<Note[]> {
    const title = typeof source === "string" ? "" : source.name;
    const name = title || words.pasted;
    try {
      const pack = readPack(typeof source === "string" ? source : await textIn(source), {
        unfinished: true,
      });
      await nextTask();
      desk.open(pack, title);
      const { levels, warnings } = pack;
      const texts = [
        say("opened", { name, count: levels.length }),
        ...warnings.slice(0, WARNINGS_SHOWN).map(describe),
      ];
      if (warnings.length > WARNINGS_SHOWN)
        texts.push(say("more", { count: warnings.length - WARNINGS_SHOWN }));
      return texts.map((text) => ({ text, tone: warnings.length ? "warning" : "quiet" }));
    } catch (error) {
      return [refusal(name, error)];
    }
  }

  async function openAll(sources: (File | string)[]) {
    const all: Note[] = [];
    for (const source of sources) all.push(...(await open(source)));
    setNotes(all);
  }

  function receive(event: Event, data: DataTransfer | null) {
    const text = !isTyping(event) && data?.getData("text/plain");
    const sources = data?.files.length ? [...data.files] : text ? [text] : [];
    if (!sources.length) return;
    event.preventDefault();
    openAll(sources);
  }

  async function openLink() {
    if (!hasPack(location)) return;
    try {
      const pack = await packIn(location);
      // A reload must not make another copy.
      history.replaceState(null, "", location.pathname);
      desk.open(pack);
    } catch (error) {
      setNotes([refusal(words.theLink, error)]);
    }
  }

  useEffect(() => {
    addEventListener("paste", (event) => receive(event, event.clipboardData));
    addEventListener("drop", (event) => receive(event, event.dataTransfer));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("hashchange", openLink);
    openLink();
  }, []);

  return { notes, openAll, dismiss: () => setNotes([]) };
}
