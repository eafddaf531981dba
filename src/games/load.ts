import type { Game, Mode } from "../core/game.ts";
import { oneOf } from "../core/setup.ts";
import { GAME_NAMES } from "./list.ts";

/** A game by name. An unknown name is a `SetupError`. */
export async function loadGame(name: string): Promise<Game> {
  return (await import(`./${oneOf("game", name, GAME_NAMES)}/game.ts`)).game;
}

export async function loadMode(game: string, mode = "classic"): Promise<Mode> {
  const { modes } = await loadGame(game);
  return modes[oneOf("mode", mode, Object.keys(modes))]?.() as Mode | Promise<Mode>;
}

/** All of a mode's own levels, as level text. */
export const levelsOf = async (mode: Mode): Promise<readonly string[]> =>
  (await mode.pack?.()) ?? mode.rules.levels ?? [];
