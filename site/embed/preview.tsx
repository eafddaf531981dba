import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { applyEmbed } from "../shared/apply-embed.ts";
import type { Language } from "../shared/language.ts";
import type { Embed } from "../snippets.ts";
import type { Choices } from "./choices.ts";
import type { Scheme } from "./contrast.ts";
import { TEXTS } from "./texts.ts";

/** What the game's own sheet of options can set. */
const OPTIONS = ["mode", "stage", "speed", "board", "modifiers", "sound"];

interface Props {
  language: Language;
  embed: Embed;
  scheme: Scheme | undefined;
  change(changes: Partial<Choices>): void;
}

/** The real element, on a stand-in for the owner's page. */
export function Preview({ language, embed, scheme, change }: Props) {
  const game = useRef<HTMLElement>(null);
  const [opened, setOpened] = useState("");
  useLayoutEffect(() => {
    const element = game.current as HTMLElement;
    applyEmbed(element, embed);
    setOpened("");
    // Options that are chosen in the preview go into the form, so that the code always gives what is shown.
    const observer = new MutationObserver(() => {
      const chosen = Object.fromEntries(
        OPTIONS.map((name) => [name, element.getAttribute(name) ?? ""]),
      );
      change({ ...chosen, mode: chosen.mode || "classic", sound: element.hasAttribute("sound") });
    });
    observer.observe(element, { attributeFilter: OPTIONS });
    return () => observer.disconnect();
  }, [JSON.stringify(embed)]);

  /** A gate that really opened would take the visitor away from their work. */
  function holdGate(event: Event) {
    const [target] = event.composedPath();
    if (!(target instanceof HTMLAnchorElement && target.part.contains("link"))) return;
    event.preventDefault();
    setOpened(TEXTS[language].gateOpens(embed.attributes.href ?? ""));
  }

  return (
    <div class="preview" data-scheme={scheme}>
      {h(`arcade-${embed.game}`, { ref: game, onClick: holdGate })}
      <p role="status">{opened}</p>
    </div>
  );
}
