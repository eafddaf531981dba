import { h } from "preact";
import { GAME_NAMES } from "../../src/games/list.ts";
import type { Pages } from "../shared/page.ts";
import { GAME_TITLES, LAYOUT_TEXTS } from "../shared/texts.ts";

export const pages: Pages = (language) => [
  {
    path: "",
    title: LAYOUT_TEXTS[language].play,
    description: LAYOUT_TEXTS[language].privacy,
    body: (
      <>
        <h1>Pocket Arcade</h1>
        <p class="row">
          {GAME_NAMES.map((game) => (
            <a key={game} class="button" href={`${game}/`}>
              {GAME_TITLES[language][game]}
            </a>
          ))}
        </p>
      </>
    ),
  },
  ...GAME_NAMES.map((game) => ({
    path: `${game}/`,
    title: GAME_TITLES[language][game],
    description: GAME_TITLES[language][game],
    hasGames: true,
    body: (
      <>
        <h1>{GAME_TITLES[language][game]}</h1>
        {h(`arcade-${game}`, {})}
      </>
    ),
  })),
];
