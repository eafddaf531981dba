import type { Language } from "../shared/language.ts";
import { type Embed, htmlElement } from "../snippets.ts";
import { TEXTS } from "./texts.ts";

/** Inside a script, these two would change where HTML thinks that it ends. */
const inlineScript = (code: string) => code.replace(/<(?=\/script|!--)/gi, "\\x3C");

/** A whole 404 page in one file. It asks for nothing else, so it works at any missing address. */
export function notFoundPage(embed: Embed, classicScript: string, language: Language): string {
  const { heading, message, home } = TEXTS[language].notFound;
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>${heading}</title>
<style>
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
  body { margin: 0; background: light-dark(#f9f8ff, #0d0d1f); color: light-dark(#224, #fff); }
  main { padding: 2rem 1rem; text-align: center; }
  h1 { margin: 0; line-height: 1.2; }
  a { color: light-dark(#53e, #baf); }
  arcade-${embed.game} { margin: 1.5rem auto 0; }
</style>
<main>
<h1>${heading}</h1>
<p>${message} <a href="/">${home}</a></p>
${htmlElement(embed)}
</main>
<script>${inlineScript(classicScript)}</script>
</html>
`;
}
