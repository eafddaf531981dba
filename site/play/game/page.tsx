import { h } from "preact";
import type { GameName } from "../../../src/games/list.ts";
import type { Catalog } from "../../shared/catalog.ts";
import type { Language } from "../../shared/language.ts";
import { LineIcon } from "../../shared/line-icon.tsx";
import type { Page } from "../../shared/page.ts";
import { GAME_TITLES } from "../../shared/texts.ts";
import { Doors } from "../doors.tsx";
import { TEXTS } from "../texts.ts";

/** The game fills the first screen, and all else lies below it. */
export function gamePage(game: GameName, language: Language, catalog: Catalog): Page {
  const texts = TEXTS[language];
  const title = GAME_TITLES[language][game];
  const path = `${game}/`;
  return {
    path,
    title,
    description: `${title}: ${texts.taglines[game]}`,
    layout: "headless",
    hasGames: true,
    firstGame: game,
    styles: ["play/play.css", "play/game/game.css"],
    scripts: ["play/game/main.ts"],
    body: (
      <>
        <div class="booth" data-game={game}>
          <a class="back" href="../" aria-label={texts.allGames}>
            <LineIcon path="M20 12H4m7-7-7 7 7 7" />
            <span>{texts.allGames}</span>
          </a>
          <h1>{title}</h1>
          <a class="more" href="#modes">
            {texts.modes}
          </a>
          {h(`arcade-${game}`, { id: "game" })}
        </div>
        <div class="column">
          <section id="modes" data-game={game}>
            <h2>{texts.modes}</h2>
            <ul class="tiles">
              {catalog[game].map((mode) => (
                <li key={mode.name} class="tile">
                  <h3>
                    <a href={`#mode=${mode.name}`}>{mode.title}</a>
                  </h3>
                  <p>{mode.about}</p>
                </li>
              ))}
            </ul>
          </section>
          <Doors language={language} from={path} />
        </div>
      </>
    ),
  };
}
