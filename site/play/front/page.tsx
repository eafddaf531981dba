import { GAME_NAMES, type GameName } from "../../../src/games/list.ts";
import type { Catalog } from "../../shared/catalog.ts";
import type { Language } from "../../shared/language.ts";
import { linkToFile, type Page } from "../../shared/page.ts";
import { GAME_TITLES, LAYOUT_TEXTS } from "../../shared/texts.ts";
import { Doors } from "../doors.tsx";
import { TEXTS } from "../texts.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { BrickWord } from "./sign.tsx";

function Cabinet({ game, language }: { game: GameName; language: Language }) {
  return (
    <li class="cabinet" data-game={game}>
      <h2 class="marquee">
        <a href={`${game}/`}>{GAME_TITLES[language][game]}</a>
      </h2>
      <div class="bezel">
        <div class="screen">
          <img src={linkToFile(language, "", `posters/${game}.svg`)} alt="" />
        </div>
      </div>
      <div class="deck" aria-hidden="true">
        <i class="stick" />
        <b>{LAYOUT_TEXTS[language].play}</b>
      </div>
      <p class="base">{TEXTS[language].taglines[game]}</p>
    </li>
  );
}

export function frontPage(language: Language, catalog: Catalog): Page {
  const texts = TEXTS[language];
  return {
    path: "",
    title: texts.title,
    description: LAYOUT_TEXTS[language].summary,
    layout: "full",
    styles: [
      "play/play.css",
      "play/front/front.css",
      "play/front/cabinet.css",
      "play/front/scoreboard.css",
    ],
    scripts: ["play/front/main.tsx"],
    body: (
      <>
        <div class="hall">
          <h1 class="sign">
            <span class="unseen">Pocket Arcade</span>
            <BrickWord word="POCKET" />
            <BrickWord word="ARCADE" />
          </h1>
          <p class="motto">{texts.motto}</p>
          <ul class="cabinets">
            {GAME_NAMES.map((game) => (
              <Cabinet key={game} {...{ game, language }} />
            ))}
          </ul>
        </div>
        <div class="column">
          <div id="standings" data-catalog={JSON.stringify(catalog)}>
            <Scoreboard language={language} catalog={catalog} />
          </div>
          <Doors language={language} from="" />
        </div>
      </>
    ),
  };
}
