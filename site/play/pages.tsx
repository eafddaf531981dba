import { GAME_NAMES } from "../../src/games/list.ts";
import { readCatalog } from "../shared/catalog.ts";
import type { Pages } from "../shared/page.ts";
import { frontPage } from "./front/page.tsx";
import { gamePage } from "./game/page.tsx";

export const pages: Pages = async (language) => {
  const catalog = await readCatalog(language);
  return [
    frontPage(language, catalog),
    ...GAME_NAMES.map((game) => gamePage(game, language, catalog)),
  ];
};
