import type { GameName } from "../../src/games/list.ts";
import type { Translated } from "./language.ts";

const en = {
  skip: "Skip to the content",
  sections: "Sections",
  play: "Play",
  editor: "Create",
  embed: "Embed",
  learn: "Learn",
  replay: "Watch a replay",
  language: "Language",
  install: "Install the app",
  privacy: "No account, no ads, no tracking. Your scores stay on this device.",
};

export const LAYOUT_TEXTS: Translated<typeof en> = {
  en,
  de: {
    skip: "Zum Inhalt springen",
    sections: "Bereiche",
    play: "Spielen",
    editor: "Bauen",
    embed: "Einbetten",
    learn: "Lernen",
    replay: "Aufzeichnung ansehen",
    language: "Sprache",
    install: "App installieren",
    privacy: "Kein Konto, keine Werbung, kein Tracking. Deine Ergebnisse bleiben auf diesem Gerät.",
  },
  pt: {
    skip: "Ir para o conteúdo",
    sections: "Seções",
    play: "Jogar",
    editor: "Criar",
    embed: "Incorporar",
    learn: "Aprender",
    replay: "Ver um replay",
    language: "Idioma",
    install: "Instalar o aplicativo",
    privacy: "Sem conta, sem anúncios, sem rastreamento. Seus resultados ficam neste aparelho.",
  },
};

export const GAME_TITLES: Translated<Record<GameName, string>> = {
  en: {
    breakout: "Breakout",
    blocks: "Block breaker",
    snake: "Snake",
    escape: "Escape",
    maze: "Maze",
  },
  de: {
    breakout: "Breakout",
    blocks: "Blockbrecher",
    snake: "Snake",
    escape: "Escape",
    maze: "Labyrinth",
  },
  pt: {
    breakout: "Breakout",
    blocks: "Quebra-blocos",
    snake: "Snake",
    escape: "Escape",
    maze: "Labirinto",
  },
};
