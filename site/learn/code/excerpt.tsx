import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { createCssVariablesTheme, createHighlighter } from "shiki";
import { cutDeclaration } from "./cut.ts";

/** A file below the project's root, and the declarations to show. With none, all of it is shown. */
export type Quote = readonly [file: string, ...names: string[]];

/** This theme's colours are only names, such as `var(--token-keyword)`, which become classes. */
const theme = createCssVariablesTheme({ name: "classes", variablePrefix: "--" });
const highlighter = await createHighlighter({ themes: [theme], langs: ["ts", "html", "sh"] });

const classOf = (color = "") => /token-(keyword|string|comment|constant|function)/.exec(color)?.[1];

/** Highlighted code under a caption. The lessons' code and comments are English in every language. */
export function Listing(props: { caption: string; code: string; syntax: "ts" | "html" | "sh" }) {
  const { caption, code, syntax } = props;
  const lines = highlighter.codeToTokensBase(code, { lang: syntax, theme });
  return (
    <figure class="listing">
      <figcaption>{caption}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long lines scroll, by keyboard too. */}
      <pre tabIndex={0} lang="en" translate={false}>
        <code>
          {lines.flatMap((tokens) => [
            ...tokens.map(({ content, color }) =>
              classOf(color) ? <span class={classOf(color)}>{content}</span> : content,
            ),
            "\n",
          ])}
        </code>
      </pre>
    </figure>
  );
}

/** Code cut from the source as it is now. A name that is gone stops the build. */
export function Excerpt({ quote: [file, ...names] }: { quote: Quote }) {
  const source = readFileSync(file, "utf8");
  const parts = names.map((name) => cutDeclaration(file, source, name));
  return (
    <Listing
      caption={file.replace("site/learn/own-game/", "")}
      code={names.length ? parts.join("\n\n") : source.trimEnd()}
      syntax={extname(file) === ".html" ? "html" : "ts"}
    />
  );
}
