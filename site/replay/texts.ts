import type { Translated } from "../shared/language.ts";

const en = {
  title: "Watch a replay",
  description: "A replay is played again from its inputs, by the real rules. Nothing is uploaded.",
  link: "Replay link or text",
  watch: "Watch",
  file: "Open a file",
  drop: "You can also drop a file on this page.",
  none: "No replay yet? Finish any round and choose “Copy link”.",
  pick: "Pick a game",
  notReplay:
    "This is not a replay. A replay begins with “pa1.”, and a link has that after its “#”.",
  unknownGame: "This replay is of a game that this arcade does not have.",
  tooLarge: (limit: string) =>
    `This is too long for a replay, which has at most ${limit} characters.`,
  unreadable: "The file could not be read.",
};

export const TEXTS: Translated<typeof en> = {
  en,
  de: {
    title: "Aufzeichnung ansehen",
    description:
      "Die echten Regeln spielen die Runde aus ihren Eingaben nach. Nichts wird hochgeladen.",
    link: "Link oder Text der Aufzeichnung",
    watch: "Ansehen",
    file: "Datei öffnen",
    drop: "Du kannst auch eine Datei auf diese Seite ziehen.",
    none: "Noch keine Aufzeichnung? Beende eine Runde und wähle „Link kopieren“.",
    pick: "Spiel aussuchen",
    notReplay: "Das ist keine Aufzeichnung. Sie beginnt mit „pa1.“, in einem Link nach dem „#“.",
    unknownGame: "Diese Aufzeichnung gehört zu einem Spiel, das es hier nicht gibt.",
    tooLarge: (limit) => `Das ist zu lang. Eine Aufzeichnung hat höchstens ${limit} Zeichen.`,
    unreadable: "Die Datei ließ sich nicht lesen.",
  },
  pt: {
    title: "Assista a um replay",
    description: "As regras de verdade refazem a partida a partir dos comandos. Nada é enviado.",
    link: "Link ou texto do replay",
    watch: "Assistir",
    file: "Abrir um arquivo",
    drop: "Você também pode soltar um arquivo nesta página.",
    none: "Ainda sem replay? Termine uma partida e escolha “Copiar link”.",
    pick: "Escolha um jogo",
    notReplay: "Isto não é um replay. Um replay começa com “pa1.”, que num link vem depois do “#”.",
    unknownGame: "Este replay é de um jogo que este fliperama não tem.",
    tooLarge: (limit) => `Isto é longo demais. Um replay tem no máximo ${limit} caracteres.`,
    unreadable: "Não foi possível ler o arquivo.",
  },
};
