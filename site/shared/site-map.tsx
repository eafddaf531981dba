// What the build runs in Node: it finds every section's pages, and renders them.
import { renderToString } from "preact-render-to-string";
import { folderOf, LANGUAGES } from "./language.ts";
import { type Assets, Layout } from "./layout.tsx";
import type { Files, Pages } from "./page.ts";

const SECTIONS = import.meta.glob<Pages>("../*/pages.tsx", { import: "pages", eager: true });
const FILES = import.meta.glob<Files>("../*/generated-files.ts", { import: "files", eager: true });

export interface PlannedPage {
  /** Below the site's root. */
  file: string;
  /** Scripts and style sheets, below `site/`. */
  sources: string[];
  hasGames: boolean;
  firstGame: string | undefined;
  render(assets: Assets): string;
}

export const makeFiles: Files = async () =>
  (await Promise.all(Object.values(FILES).map((make) => make()))).flat();

export async function planPages(): Promise<PlannedPage[]> {
  const planned: PlannedPage[] = [];
  for (const language of LANGUAGES) {
    const pages = (await Promise.all(Object.values(SECTIONS).map((list) => list(language)))).flat();
    const paths = pages.map(({ path }) => path);
    for (const [index, page] of pages.entries()) {
      const { path, styles = [], scripts = [], hasGames = false, firstGame } = page;
      if (!/^([\w-]+\/)*$/.test(path)) throw new Error(`Bad page path "${path}". Use "a/b/".`);
      if (paths.indexOf(path) !== index) throw new Error(`Two pages have the path "${path}".`);
      planned.push({
        file: `${folderOf(language)}${path}index.html`,
        sources: [
          "shared/site.css",
          ...styles,
          ...scripts,
          ...(page.layout === "bare" ? [] : ["app/main.ts"]),
        ],
        hasGames,
        firstGame,
        render: (assets) =>
          `<!doctype html>${renderToString(<Layout {...{ page, language, assets }} />)}`,
      });
    }
  }
  return planned;
}
