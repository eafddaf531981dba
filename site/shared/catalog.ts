// What the games offer, asked of the games themselves at build time.
import type { Mode, Texts } from "../../src/core/game.ts";
import { Run } from "../../src/core/run.ts";
import type { Speed } from "../../src/core/setup.ts";
import type { Color, Role } from "../../src/core/view.ts";
import { TEXTS as MENU_TEXTS } from "../../src/elements/later/menu/texts.ts";
import { GAME_NAMES, type GameName } from "../../src/games/list.ts";
import { levelsOf, loadGame, loadMode } from "../../src/games/load.ts";
import type { Locale } from "../../src/shell/later/language.ts";
import { ROLES } from "../../src/shell/theme.ts";
import type { Language } from "./language.ts";

const LOCALES = import.meta.glob<Locale>("../../src/shell/later/locales/*.ts", {
  import: "locale",
});

export interface ModeEntry {
  name: string;
  title: string;
  about: string;
  speeds: readonly Speed[];
  /** How many levels it ships. */
  stages: number;
  takesLevel: boolean;
  isTimed: boolean;
  /** The colours of its first picture. */
  roles: Role[];
}

export type Catalog = Record<GameName, [ModeEntry, ...ModeEntry[]]>;

function rolesOf({ rules, view }: Mode, game: string, mode: string): Role[] {
  const { state } = new Run(rules, { game, mode, speed: "normal", seed: 1, stage: 1 });
  const used = new Set<Color>(["field"]);
  const note = (_: unknown, color: Color) => void used.add(color);
  const pen = { alpha: 1, fill: note, tile: note, icon: note };
  view.scenery(pen, state, { x: 0, y: 0, ...view.size(state) });
  view.actors(pen, state, { now: 0 });
  return ROLES.filter((role) => used.has(role));
}

/** A mode's name and summary, as the games' own menu gives them. */
async function wordsFor(game: string, name: string, language: Language) {
  const locale = await LOCALES[`../../src/shell/later/locales/${language}.ts`]?.();
  const texts: Texts = { ...MENU_TEXTS, ...locale?.shell, ...locale?.[game] };
  const about = texts[`about-${game}-${name}`] ?? texts[`about-${name}`] ?? "";
  return { name, title: `${texts[`mode-${name}`] ?? name}`, about: `${about}` };
}

async function describe(game: string, name: string, language: Language): Promise<ModeEntry> {
  const mode = await loadMode(game, name);
  return {
    ...(await wordsFor(game, name, language)),
    speeds: mode.rules.speeds,
    stages: (await levelsOf(mode)).length,
    takesLevel: Boolean(mode.rules.levels),
    isTimed: Boolean(mode.rules.scoring),
    roles: rolesOf(mode, game, name),
  };
}

/** A game's modes, and last its daily challenge, which leaves nothing to choose. */
async function describeGame(game: string, language: Language): Promise<ModeEntry[]> {
  const names = Object.keys((await loadGame(game)).modes);
  const modes = await Promise.all(names.map((name) => describe(game, name, language)));
  const daily: ModeEntry = {
    ...(await wordsFor(game, "daily", language)),
    speeds: ["normal"],
    stages: 0,
    takesLevel: false,
    isTimed: false,
    roles: ROLES.filter((role) => modes.some(({ roles }) => roles.includes(role))),
  };
  return [...modes, daily];
}

export async function readCatalog(language: Language): Promise<Catalog> {
  const entries = GAME_NAMES.map(async (game) => [game, await describeGame(game, language)]);
  return Object.fromEntries(await Promise.all(entries));
}
