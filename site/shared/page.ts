import type { ComponentChildren } from "preact";
import { folderOf, type Language } from "./language.ts";

export interface Page {
  /** Below the language's folder, and ended by a slash: `learn/snake/`. The front page is "". */
  path: string;
  title: string;
  description: string;
  /** What goes inside `<main>`, with its `<h1>`. It is rendered once, at build time. */
  body: ComponentChildren;
  /** Client scripts and style sheets, as paths below `site/`. */
  scripts?: string[];
  styles?: string[];
  /** Loads the package's `auto.js`, so that `<arcade-*>` tags play. */
  hasGames?: boolean;
  /** The game that is in sight at once. Its code is fetched along with the loader. */
  firstGame?: string;
  /**
   * `column` (the default) has margins and a greatest width, and `full` has neither.
   * `headless` also drops the site's header, and `bare` its footer and scripts too.
   */
  layout?: "column" | "full" | "headless" | "bare";
}

/** What a section's `pages.tsx` exports as `pages`. It runs in Node, once for each language. */
export type Pages = (language: Language) => Page[] | Promise<Page[]>;

/** What a section's `generated-files.ts` exports as `files`: other files to make, by path below the root. */
export type Files = () => [string, string][] | Promise<[string, string][]>;

/** The relative link from one page to another of the same language. */
export const linkTo = (from: string, to: string): string =>
  `${"../".repeat(from.split("/").length - 1)}${to}` || "./";

/** The relative link from a page to a file below the site's root. */
export const linkToFile = (language: Language, from: string, file: string): string =>
  linkTo(folderOf(language) + from, file);
