import { GAME_NAMES, type GameName } from "../../src/games/list.ts";
import { MAX_MESSAGE_LENGTH, MESSAGES } from "../shared/address.ts";
import type { Catalog } from "../shared/catalog.ts";
import type { Language } from "../shared/language.ts";
import { GAME_TITLES, SPEED_NAMES } from "../shared/texts.ts";
import { isGateAddress } from "../snippets.ts";
import { type Choices, colorNames, hasBalls, modeOf, NO_MODE_CHOICES } from "./choices.ts";
import { defaultColor, type Scheme, weakPairs } from "./contrast.ts";
import { Select, Switch, TextField } from "./fields.tsx";
import { TEXTS } from "./texts.ts";

interface Props {
  language: Language;
  catalog: Catalog;
  /** The names of the languages that the games speak, by their codes. */
  gameLanguages: Record<string, string>;
  choices: Choices;
  /** The scheme that the preview is in. */
  scheme: Scheme;
  change(changes: Partial<Choices>): void;
}

type TextChoice = keyof (typeof TEXTS)["en"]["fields"];

const bind = ({ language, choices, change }: Props, key: TextChoice) => ({
  label: TEXTS[language].fields[key],
  value: choices[key],
  onChange: (value: string) => change({ [key]: value }),
});

function GameFields(props: Props) {
  const { language, catalog, choices, change } = props;
  const texts = TEXTS[language];
  const mode = modeOf(choices, catalog);
  const stages = Array.from({ length: mode.stages }, (_, index) => `${index + 1}`);
  return (
    <fieldset class="panel">
      <legend>{texts.game}</legend>
      <Switch
        label={texts.game}
        value={choices.game}
        options={GAME_NAMES.map((game) => [game, GAME_TITLES[language][game]])}
        onChange={(game) =>
          change({ game: game as GameName, mode: "classic", level: "", ...NO_MODE_CHOICES })
        }
      />
      <Select
        {...bind(props, "mode")}
        options={catalog[choices.game].map(({ name, title }) => [name, title])}
        onChange={(name) => change({ mode: name, ...NO_MODE_CHOICES })}
      />
      <Select
        {...bind(props, "speed")}
        value={mode.speeds.find((speed) => speed === choices.speed) ?? "normal"}
        options={mode.speeds.map((speed) => [speed, SPEED_NAMES[language][speed]])}
      />
      {mode.stages > 1 && !choices.level.trim() && (
        <Select
          {...bind(props, "stage")}
          options={[
            ["", texts.leftOff],
            ...stages.map((stage): [string, string] => [stage, stage]),
          ]}
        />
      )}
      {hasBalls(mode) && <TextField {...bind(props, "lives")} placeholder={texts.usual} />}
      {mode.takesLevel && (
        <TextField
          {...bind(props, "level")}
          isLong
          note={
            <>
              {texts.levelNote} <a href="../editor/">{texts.openEditor}</a>
            </>
          }
        />
      )}
      {choices.game === "maze" && (
        <TextField
          {...bind(props, "href")}
          placeholder="/welcome.html"
          note={texts.gateNote}
          problem={!isGateAddress(choices.href) && texts.badAddress}
        />
      )}
      {choices.game === "maze" && choices.href && (
        <TextField {...bind(props, "linkText")} placeholder={texts.linkText} />
      )}
    </fieldset>
  );
}

function LookFields(props: Props) {
  const { language, catalog, choices, scheme, change } = props;
  const { colors, theme } = choices;
  const texts = TEXTS[language];
  const names = colorNames(choices, modeOf(choices, catalog));
  const nameOf = (name: string) => {
    const [kind, number] = name.split("-") as [keyof typeof texts.colors, string?];
    return [texts.colors[kind], number].join(" ").trim();
  };
  const offered = Object.fromEntries(
    Object.entries(colors).filter(([name]) => names.includes(name)),
  );
  const weak = weakPairs(offered, names, theme === scheme ? [scheme] : ["light", "dark"]);
  // Rounded down, so that a ratio which fails never reads as enough.
  const figure = (ratio: number) => (Math.floor(ratio * 10) / 10).toLocaleString(language);
  return (
    <fieldset class="panel">
      <legend>{texts.look}</legend>
      <Select {...bind(props, "theme")} options={Object.entries(texts.themes)} />
      <button
        type="button"
        disabled={!Object.keys(colors).length}
        onClick={() => change({ colors: {} })}
      >
        {texts.resetColors}
      </button>
      <div class="colors">
        {names.map((name) => (
          <label key={name}>
            <input
              type="color"
              value={colors[name] ?? defaultColor(name, scheme)}
              onInput={({ currentTarget }) =>
                change({ colors: { ...colors, [name]: currentTarget.value } })
              }
            />
            {nameOf(name)}
          </label>
        ))}
      </div>
      <div class="warnings" role="status">
        {weak.map((pair) => (
          <p key={pair.front}>
            {texts.lowContrast(
              nameOf(pair.front),
              nameOf(pair.back),
              figure(pair.ratio),
              figure(pair.needed),
            )}
            {theme !== scheme &&
              !(colors[pair.front] && colors[pair.back]) &&
              ` ${texts.onScheme[pair.scheme]}`}
          </p>
        ))}
      </div>
    </fieldset>
  );
}

function WordFields(props: Props) {
  const { language, gameLanguages, choices, change } = props;
  const texts = TEXTS[language];
  return (
    <fieldset class="panel">
      <legend>{texts.words}</legend>
      <Select
        {...bind(props, "lang")}
        options={[["", texts.pageLanguage], ...Object.entries(gameLanguages)]}
      />
      <label class="check">
        <input
          type="checkbox"
          checked={choices.sound}
          onChange={() => change({ sound: !choices.sound })}
        />
        {texts.sound}
      </label>
      {MESSAGES.map((key) => (
        <TextField
          key={key}
          label={texts.messages[key]}
          value={choices.messages[key] ?? ""}
          placeholder={texts.usual}
          maxLength={MAX_MESSAGE_LENGTH}
          onChange={(text) => change({ messages: { ...choices.messages, [key]: text } })}
        />
      ))}
    </fieldset>
  );
}

export const Form = (props: Props) => (
  <div class="form">
    <GameFields {...props} />
    <LookFields {...props} />
    <WordFields {...props} />
  </div>
);
