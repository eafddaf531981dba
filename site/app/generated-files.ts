import { GAME_NAMES } from "../../src/games/list.ts";
import { folderOf, LANGUAGES, type Language } from "../shared/language.ts";
import { type Files, linkToFile } from "../shared/page.ts";
import { GAME_TITLES, LAYOUT_TEXTS } from "../shared/texts.ts";

/** The app opens in the language that it was installed from. */
function manifest(language: Language) {
  const file = (name: string) => linkToFile(language, "", name);
  return {
    name: "Pocket Arcade",
    short_name: "Arcade",
    description: LAYOUT_TEXTS[language].summary,
    lang: language,
    start_url: "./",
    scope: file(""),
    display: "standalone",
    background_color: "#222244",
    theme_color: "#222244",
    categories: ["games"],
    icons: [
      { src: file("icon.svg"), sizes: "any", type: "image/svg+xml" },
      { src: file("icon-192.png"), sizes: "192x192", type: "image/png" },
      { src: file("icon-512.png"), sizes: "512x512", type: "image/png", purpose: "any maskable" },
    ],
    shortcuts: GAME_NAMES.map((game) => ({ name: GAME_TITLES[language][game], url: `${game}/` })),
  };
}

export const files: Files = () =>
  LANGUAGES.map((language) => [
    `${folderOf(language)}app.webmanifest`,
    JSON.stringify(manifest(language)),
  ]);
