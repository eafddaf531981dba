import type { Speed } from "../../src/core/setup.ts";
import type { GameName } from "../../src/games/list.ts";
import type { Translated } from "./language.ts";

const en = {
  skip: "Skip to the content",
  sections: "Sections",
  play: "Play",
  editor: "Create",
  embed: "Embed",
  learn: "Learn",
  summary: "Five classic games that start at once, play offline and go on any web page.",
  offline: "Ready to play offline.",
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
    summary: "Fünf Klassiker, die sofort starten, offline laufen und auf jede Webseite passen.",
    offline: "Auch offline spielbereit.",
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
    summary: "Cinco jogos clássicos que abrem na hora, rodam offline e cabem em qualquer página.",
    offline: "Pronto para jogar offline.",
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

export const SPEED_NAMES: Translated<Record<Speed, string>> = {
  en: { slow: "Slow", normal: "Normal", fast: "Fast", fastest: "Fastest" },
  de: { slow: "Langsam", normal: "Normal", fast: "Schnell", fastest: "Am schnellsten" },
  pt: { slow: "Lenta", normal: "Normal", fast: "Rápida", fastest: "Máxima" },
};
