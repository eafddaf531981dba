import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { applyEmbed } from "../shared/apply-embed.ts";
import type { Language } from "../shared/language.ts";
import type { Embed } from "../snippets.ts";
import type { Scheme } from "./contrast.ts";
import { TEXTS } from "./texts.ts";

interface Props {
  language: Language;
  embed: Embed;
  scheme: Scheme | undefined;
}

/** The real element, on a stand-in for the owner's page. */
export function Preview({ language, embed, scheme }: Props) {
  const game = useRef<HTMLElement>(null);
  const [opened, setOpened] = useState("");
  useLayoutEffect(() => {
    if (game.current) applyEmbed(game.current, embed);
    setOpened("");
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
