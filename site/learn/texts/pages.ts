import type { Translated } from "../../shared/language.ts";
import { GAME_TITLES } from "../../shared/texts.ts";

const en = {
  title: "How the games work",
  lead: "Six short lessons for anyone who knows a little JavaScript. Every figure runs the arcade’s real rules, so pull at them and see what happens.",
  subjects: { ...GAME_TITLES.en, replays: "Replays" },
  lesson: "Lesson",
  next: "Next",
  play: "Play the game",
  all: "All lessons",
  whereNext: "Where to go next",
  terminal: "In a terminal",
  /** Texts for the reader's game, which brings its own English ones. */
  catchTexts: {},
  noScript: "Without JavaScript the figures stand still, but you can read everything.",
  advice: [
    [
      "Touch everything",
      "Drag any ring, scrub any slider, or go one step at a time. With a keyboard, Tab to a ring and use the arrows; Shift takes longer strides.",
    ],
    [
      "Read the real code",
      "Each excerpt is cut from the source when this site is built. It is TypeScript: JavaScript with types after colons, which you may skip.",
    ],
    [
      "Then make your own",
      "The last lesson ends with a sixth game in under a hundred lines, with its own tag, and with pause, keys and best scores thrown in.",
    ],
  ],
};

export const TEXTS: Translated<typeof en> = {
  en,
  de: {
    title: "So funktionieren die Spiele",
    lead: "Sechs kurze Lektionen für alle, die ein wenig JavaScript können. In jeder Abbildung laufen die echten Spielregeln. Zieh daran und sieh, was passiert.",
    subjects: { ...GAME_TITLES.de, replays: "Aufzeichnungen" },
    lesson: "Lektion",
    next: "Weiter",
    play: "Das Spiel spielen",
    all: "Alle Lektionen",
    whereNext: "So geht es weiter",
    terminal: "Im Terminal",
    catchTexts: {
      title: "Fangen",
      hint: "Fang zehn Sterne, mit dem Zeiger oder ← →.",
      lives: "Leben",
      result: { one: "{n} Stern", other: "{n} Sterne" },
      won: "Zehn Sterne!",
    },
    noScript: "Ohne JavaScript stehen die Abbildungen still, aber du kannst alles lesen.",
    advice: [
      [
        "Fass alles an",
        "Zieh an den Ringen, schieb die Regler oder geh Schritt für Schritt. Mit der Tastatur springst du per Tab zu einem Ring und nimmst die Pfeile; mit Umschalt geht es schneller.",
      ],
      [
        "Lies den echten Code",
        "Jeder Auszug wird beim Bau dieser Seite aus dem Quelltext geschnitten. Er ist TypeScript: JavaScript mit Typen hinter Doppelpunkten, die du überlesen darfst.",
      ],
      [
        "Dann bau dein eigenes",
        "Die letzte Lektion endet mit einem sechsten Spiel in weniger als hundert Zeilen, mit eigenem Tag. Pause, Tasten und Bestwerte gibt es dazu.",
      ],
    ],
  },
  pt: {
    title: "Como os jogos funcionam",
    lead: "Seis lições curtas para quem sabe um pouco de JavaScript. Cada figura executa as regras de verdade, então mexa nelas e veja o que acontece.",
    subjects: { ...GAME_TITLES.pt, replays: "Replays" },
    lesson: "Lição",
    next: "Próxima",
    play: "Jogar o jogo",
    all: "Todas as lições",
    whereNext: "Para onde ir agora",
    terminal: "No terminal",
    catchTexts: {
      title: "Pega-estrelas",
      hint: "Pegue dez estrelas, com o ponteiro ou ← →.",
      lives: "Vidas",
      result: { one: "{n} estrela", other: "{n} estrelas" },
      won: "Dez estrelas!",
    },
    noScript: "Sem JavaScript as figuras ficam paradas, mas dá para ler tudo.",
    advice: [
      [
        "Mexa em tudo",
        "Arraste os anéis, deslize os controles ou avance um passo de cada vez. No teclado, chegue a um anel com Tab e use as setas; Shift dá passos maiores.",
      ],
      [
        "Leia o código real",
        "Cada trecho é recortado do código-fonte quando o site é gerado. É TypeScript: JavaScript com tipos depois dos dois-pontos, que você pode pular.",
      ],
      [
        "Depois faça o seu",
        "A última lição termina com um sexto jogo em menos de cem linhas, com tag própria. Pausa, teclas e recordes vêm de brinde.",
      ],
    ],
  },
};
