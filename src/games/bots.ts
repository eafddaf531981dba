import type { Bot } from "../core/bot.ts";
import { oneOf } from "../core/setup.ts";
import { loadGame } from "./load.ts";

/** A new bot, good for one run. An unknown game or mode is a `SetupError`. */
export async function loadBot(game: string, mode = "classic"): Promise<Bot> {
  const { name, modes } = await loadGame(game);
  const folder = oneOf("mode", mode, Object.keys(modes));
  const { createBot } = await (folder === "classic"
    ? import(`./${name}/bot.ts`)
    : import(`./${name}/${folder}/bot.ts`));
  return createBot();
}
