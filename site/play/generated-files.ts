import { GAME_NAMES } from "../../src/games/list.ts";
import type { Files } from "../shared/page.ts";
import { drawPoster } from "./front/poster.tsx";

export const files: Files = () =>
  Promise.all(
    GAME_NAMES.map(
      async (game): Promise<[string, string]> => [`posters/${game}.svg`, await drawPoster(game)],
    ),
  );
