import { useEffect, useRef, useState } from "preact/hooks";
import { writeFrameAddress } from "../shared/address.ts";
import { download } from "../shared/download.ts";
import type { Language } from "../shared/language.ts";
import { linkToFile } from "../shared/page.ts";
import { GAME_TITLES } from "../shared/texts.ts";
import {
  type Embed,
  htmlSnippet,
  iframeSnippet,
  reactSnippet,
  svelteSnippet,
  vueSnippet,
} from "../snippets.ts";
import { Switch } from "./fields.tsx";
import { notFoundPage } from "./not-found.ts";
import { TEXTS } from "./texts.ts";

const FORMATS = {
  HTML: (embed) => htmlSnippet(embed),
  React: reactSnippet,
  Vue: vueSnippet,
  Svelte: svelteSnippet,
  iframe: (embed, language) =>
    iframeSnippet(
      new URL(`../${writeFrameAddress(embed)}`, location.href).href,
      GAME_TITLES[language][embed.game],
    ),
} satisfies Record<string, (embed: Embed, language: Language) => string>;

type Format = keyof typeof FORMATS;

/** The snippets, and the 404 page. */
export function Output({ language, embed }: { language: Language; embed: Embed }) {
  const texts = TEXTS[language];
  const [format, setFormat] = useState<Format>("HTML");
  const [news, setNews] = useState("");
  const code = useRef<HTMLElement>(null);
  const snippet = FORMATS[format](embed, language);
  useEffect(() => setNews(""), [snippet]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(snippet);
      setNews(texts.copied);
    } catch {
      if (code.current) getSelection()?.selectAllChildren(code.current);
      setNews(texts.copyByHand);
    }
  }

  async function saveNotFoundPage() {
    const script = linkToFile(language, "embed/", "pocket-arcade/pocket-arcade.js");
    const response = await fetch(script).catch(() => undefined);
    if (!response?.ok) return setNews(texts.noScript);
    download("404.html", notFoundPage(embed, await response.text(), language), "text/html");
  }

  return (
    <section class="output panel">
      <h2>{texts.code}</h2>
      <Switch
        label={texts.format}
        value={format}
        options={Object.keys(FORMATS).map((name) => [name, name])}
        onChange={(name) => setFormat(name as Format)}
      />
      <p class="muted">
        {format === "iframe"
          ? texts.iframeNote
          : format === "HTML"
            ? texts.htmlNote
            : texts.packageNote}{" "}
        {format === "HTML" && <code>npx pocket-arcade embed pocket-arcade</code>}
      </p>
      <pre>
        <code ref={code}>{snippet}</code>
      </pre>
      <div class="row">
        <button type="button" class="primary" onClick={copy}>
          {texts.copy}
        </button>
        <button type="button" onClick={saveNotFoundPage}>
          {texts.download}
        </button>
        <span role="status">{news}</span>
      </div>
    </section>
  );
}
