import { h } from "preact";
import { GAME_NAMES } from "../../src/games/list.ts";
import { TRANSLATED } from "../../src/shell/texts.ts";
import { readCatalog } from "../shared/catalog.ts";
import type { Language } from "../shared/language.ts";
import type { Page, Pages } from "../shared/page.ts";
import { GAME_TITLES } from "../shared/texts.ts";
import { Builder } from "./builder.tsx";
import { Reference } from "./reference.tsx";
import { TEXTS } from "./texts.ts";

function gameLanguagesIn(language: Language): Record<string, string> {
  const names = new Intl.DisplayNames(language, { type: "language" });
  const codes = ["en", ...(TRANSLATED.match(/(?<=\()\w+/g) ?? [])];
  return Object.fromEntries(codes.map((code) => [code, names.of(code) ?? code]));
}

export const pages: Pages = async (language) => {
  const { title, description, reference } = TEXTS[language];
  const catalog = await readCatalog(language);
  const props = { language, catalog, gameLanguages: gameLanguagesIn(language) };

  const frames = GAME_NAMES.map(
    (game): Page => ({
      path: `frame/${game}/`,
      title: GAME_TITLES[language][game],
      description: catalog[game][0].about,
      layout: "bare",
      hasGames: true,
      firstGame: game,
      styles: ["embed/frame/frame.css"],
      scripts: ["embed/frame/main.ts"],
      body: (
        <>
          <h1 class="unseen">{GAME_TITLES[language][game]}</h1>
          {h(`arcade-${game}`, { "data-game": game })}
        </>
      ),
    }),
  );

  return [
    {
      path: "embed/",
      title,
      description,
      hasGames: true,
      styles: ["embed/embed.css"],
      scripts: ["embed/main.tsx"],
      body: (
        <>
          <h1>{title}</h1>
          <p class="lead">
            {description} <a href="reference/">{reference.link}</a>
          </p>
          <div id="builder" data-props={JSON.stringify(props)}>
            <Builder {...props} />
          </div>
        </>
      ),
    },
    {
      path: "embed/reference/",
      title: reference.title,
      description: reference.description,
      styles: ["embed/reference.css"],
      body: <Reference language={language} />,
    },
    ...frames,
  ];
};
