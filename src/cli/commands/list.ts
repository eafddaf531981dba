import type { Command } from "commander";
import { GAME_NAMES } from "../../games/list.ts";

interface Listing {
  game: string;
  modes: { mode: string; levels: number }[];
}

async function listGame(game: string): Promise<Listing> {
  const { levelsOf, loadGame, loadMode } = await import("../../games/load.ts");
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

export function addCommand(program: Command): void {
  program
    .command("list")
    .description("list the games, their modes and how many levels each has")
    .option("--json", "print JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const games = await Promise.all(GAME_NAMES.map(listGame));
      console.log(json ? JSON.stringify(games, null, 2) : games.map(describe).join("\n"));
    });
}
