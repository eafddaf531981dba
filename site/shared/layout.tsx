import { folderOf, LANGUAGE_NAMES, LANGUAGES, type Language } from "./language.ts";
import { linkTo, linkToFile, type Page } from "./page.ts";
import { LAYOUT_TEXTS } from "./texts.ts";

const NAME = "Pocket Arcade";
const SECTIONS = ["editor", "embed", "learn"] as const;

interface Place {
  page: Page;
  language: Language;
}

/** Built files, as paths below the site's root. */
export interface Assets {
  scripts: string[];
  preloads: string[];
  styles: string[];
}

function Header({ page: { path }, language }: Place) {
  const texts = LAYOUT_TEXTS[language];
  return (
    <header class="site-header">
      <a class="skip button" href="#content">
        {texts.skip}
      </a>
      <a class="brand" href={linkTo(path, "")}>
        <img src={linkToFile(language, path, "icon.svg")} alt="" width="32" height="32" />
        {NAME}
      </a>
      <nav aria-label={texts.sections}>
        <a href={linkTo(path, "")} aria-current={path === "" ? "page" : undefined}>
          {texts.play}
        </a>
        {SECTIONS.map((name) => (
          <a
            key={name}
            href={linkTo(path, `${name}/`)}
            aria-current={path.startsWith(`${name}/`) || undefined}
          >
            {texts[name]}
          </a>
        ))}
      </nav>
    </header>
  );
}

function Footer({ page: { path }, language }: Place) {
  const texts = LAYOUT_TEXTS[language];
  return (
    <footer class="site-footer">
      <p>
        {texts.privacy} <span id="offline">{texts.offline}</span>
      </p>
      <button id="install" type="button" hidden>
        {texts.install}
      </button>
      <nav aria-label={texts.language}>
        {LANGUAGES.map((other) => (
          <a
            key={other}
            href={linkToFile(language, path, folderOf(other) + path)}
            lang={other}
            hreflang={other}
            aria-current={other === language || undefined}
          >
            {LANGUAGE_NAMES[other]}
          </a>
        ))}
      </nav>
    </footer>
  );
}

/** A whole page. Every address in it is relative, and it has no inline script or style. */
export function Layout({ assets, ...place }: Place & { assets: Assets }) {
  const { page, language } = place;
  const { layout = "column" } = page;
  const file = (name: string) => linkToFile(language, page.path, name);
  return (
    <html lang={language} data-root={file("")} data-release="">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{page.path ? `${page.title} · ${NAME}` : `${NAME} · ${page.title}`}</title>
        <meta name="description" content={page.description} />
        <meta name="color-scheme" content="light dark" />
        <meta name="theme-color" content="#222244" />
        <link rel="icon" href={file("icon.svg")} />
        <link rel="apple-touch-icon" href={file("icon-192.png")} />
        <link rel="arcade-replay" href={linkTo(page.path, "replay/")} />
        <link rel="manifest" href={linkTo(page.path, "app.webmanifest")} />
        {assets.styles.map((name) => (
          <link key={name} rel="stylesheet" href={file(name)} />
        ))}
        {assets.scripts.map((name) => (
          <script key={name} type="module" src={file(name)} />
        ))}
        {assets.preloads.map((name) => (
          <link key={name} rel="modulepreload" href={file(name)} />
        ))}
      </head>
      <body>
        {(layout === "column" || layout === "full") && <Header {...place} />}
        <main id="content" class={layout === "column" ? "column" : undefined}>
          {page.body}
        </main>
        {layout !== "bare" && <Footer {...place} />}
      </body>
    </html>
  );
}
