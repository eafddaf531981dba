import { GAME_NAMES, type GameName } from "../../../src/games/list.ts";
import type { Catalog, ModeEntry } from "../../shared/catalog.ts";
import type { Language } from "../../shared/language.ts";
import { GAME_TITLES, SPEED_NAMES } from "../../shared/texts.ts";
import { TEXTS } from "../texts.ts";
import type { GameStanding, ModeStanding, Standings } from "./standings.ts";

interface GameProps {
  language: Language;
  game: GameName;
  modes: ModeEntry[];
  standing: GameStanding | undefined;
}

const SECONDS = {
  style: "unit",
  unit: "second",
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
} as const;

const formatScore = (score: number, mode: ModeEntry | undefined, language: Language) =>
  mode?.isTimed ? (score / 1000).toLocaleString(language, SECONDS) : score.toLocaleString(language);

function Challenge({ language, game, modes, standing }: GameProps) {
  const texts = TEXTS[language];
  const { score, streak = 0, mode: name } = standing?.daily ?? {};
  const mode = modes.find((each) => each.name === name);
  return (
    <li class="tile ticket" data-game={game}>
      <h3>
        <a href={`${game}/#mode=daily`}>{GAME_TITLES[language][game]}</a>
      </h3>
      <p>{mode?.title}</p>
      <strong>
        {score === undefined ? texts.unplayed : `✓ ${formatScore(score, mode, language)}`}
      </strong>
      <p>{streak ? texts.streak(streak) : texts.noStreak}</p>
    </li>
  );
}

/** A mode with levels shows how many are won, and any other its best result. */
function describe(mode: ModeEntry, { levelsWon, best }: ModeStanding, language: Language): string {
  if (mode.stages > 1) return `${Math.min(levelsWon, mode.stages)} / ${mode.stages}`;
  if (levelsWon) return TEXTS[language].levelsWon(levelsWon);
  if (!best) return "–";
  const score = formatScore(best.score, mode, language);
  return best.speed === "normal" ? score : `${score} (${SPEED_NAMES[language][best.speed]})`;
}

function Bests({ language, game, modes, standing }: GameProps) {
  return (
    <li class="bests" data-game={game}>
      <h3>{GAME_TITLES[language][game]}</h3>
      {modes
        .filter(({ name }) => name !== "daily")
        .map((mode) => {
          const own = standing?.modes[mode.name] ?? { levelsWon: 0, best: undefined };
          return (
            <a key={mode.name} href={`${game}/#mode=${mode.name}`}>
              {mode.title} <b>{describe(mode, own, language)}</b>
              {mode.stages > 1 && (
                <progress aria-hidden="true" max={mode.stages} value={own.levelsWon} />
              )}
            </a>
          );
        })}
    </li>
  );
}

/** Without `standings` it has the same shape, so that nothing shifts when they arrive. */
export function Scoreboard(props: { language: Language; catalog: Catalog; standings?: Standings }) {
  const { language, catalog, standings } = props;
  const texts = TEXTS[language];
  const propsOf = (game: GameName) => ({
    language,
    game,
    modes: catalog[game],
    standing: standings?.games[game],
  });
  return (
    <>
      <section id="today">
        <h2>{texts.today}</h2>
        <p class="muted">
          <span class="date">{standings?.date}</span> {texts.todayNote}
        </p>
        <ul class="tiles by-game">
          {GAME_NAMES.map((game) => (
            <Challenge key={game} {...propsOf(game)} />
          ))}
        </ul>
      </section>
      <section id="bests">
        <h2>{texts.bests}</h2>
        <ul class="tiles by-game">
          {GAME_NAMES.map((game) => (
            <Bests key={game} {...propsOf(game)} />
          ))}
        </ul>
      </section>
    </>
  );
}
