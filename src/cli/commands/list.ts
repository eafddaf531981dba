import { GAME_NAMES } from "../../games/list.ts";
import { levelsOf, loadGame, loadMode } from "../../games/load.ts";

interface Listing {
  game: string;
  modes: { mode: string; levels: number }[];
}

async function listGame(game: string): Promise<Listing> {
  const modes = Object.keys((await loadGame(game)).modes).map(async (mode) => {
    const { length } = await levelsOf(await loadMode(game, mode));
    return { mode, levels: length };
  });
  return { game, modes: await Promise.all(modes) };
}

function describe({ game, modes }: Listing): string {
  const lines = modes.map(({ mode, levels }) => {
    const count = levels ? `${levels} ${levels === 1 ? "level" : "levels"}` : "";
    return `  ${mode.padEnd(10)}${count}`.trimEnd();
  });
  return [game, ...lines].join("\n");
}

export async function list({ json }: { json?: boolean }): Promise<void> {
  const games = await Promise.all(GAME_NAMES.map(listGame));
  console.log(json ? JSON.stringify(games, null, 2) : games.map(describe).join("\n"));
}
