import type { Translated } from "../shared/language.ts";

const en = {
  title: "Five classic games",
  motto: "Five classics. No coins needed.",
  taglines: {
    breakout: "Forty stubborn bricks and one small ball.",
    blocks: "Serve, steer, and leave nothing standing.",
    snake: "Every bite leaves less room to turn.",
    escape: "Can you last eighteen seconds?",
    maze: "How steady is your hand, really?",
  },
  today: "Today’s challenges",
  todayNote: "The same for everyone, and new at midnight UTC.",
  unplayed: "Try it →",
  streak: (days: number) => (days === 1 ? "1 day in a row" : `${days} days in a row`),
  noStreak: "Start a streak",
  bests: "Your bests and progress",
  levelsWon: (count: number) => `${count} won`,
  allGames: "All games",
  modes: "Modes",
  beyond: "Behind the cabinets",
  doors: {
    editor: {
      title: "Draw a level",
      text: "See that it can be won, then send it to a friend as a link.",
    },
    embed: {
      title: "Take a game home",
      text: "Two lines put it on your own page, in your own colours.",
    },
    learn: {
      title: "See how they work",
      text: "Six lessons, with the real rules to step through and drag about.",
    },
    replay: { title: "Watch a replay", text: "Every run is a link. Open one, and race its ghost." },
  },
};

const de: typeof en = {
  title: "Fünf Spieleklassiker",
  motto: "Fünf Klassiker. Ganz ohne Münzen.",
  taglines: {
    breakout: "Vierzig sture Steine und ein kleiner Ball.",
    blocks: "Aufschlagen, lenken, nichts stehen lassen.",
    snake: "Mit jedem Bissen wird es enger.",
    escape: "Hältst du achtzehn Sekunden durch?",
    maze: "Wie ruhig ist deine Hand wirklich?",
  },
  today: "Die Aufgaben des Tages",
  todayNote: "Für alle gleich und neu um Mitternacht (UTC).",
  unplayed: "Los →",
  streak: (days) => (days === 1 ? "1 Tag in Folge" : `${days} Tage in Folge`),
  noStreak: "Starte eine Serie",
  bests: "Deine Rekorde und Fortschritte",
  levelsWon: (count) => `${count} geschafft`,
  allGames: "Alle Spiele",
  modes: "Modi",
  beyond: "Hinter den Automaten",
  doors: {
    editor: {
      title: "Zeichne ein Level",
      text: "Sieh, ob es zu schaffen ist, und verschicke es als Link.",
    },
    embed: {
      title: "Nimm ein Spiel mit",
      text: "Zwei Zeilen bringen es auf deine Seite, in deinen Farben.",
    },
    learn: {
      title: "Schau hinein",
      text: "Sechs Lektionen mit den echten Regeln zum Anfassen, Schritt für Schritt.",
    },
    replay: {
      title: "Sieh eine Aufzeichnung",
      text: "Jede Runde ist ein Link. Öffne einen und tritt gegen den Geist an.",
    },
  },
};

const pt: typeof en = {
  title: "Cinco jogos clássicos",
  motto: "Cinco clássicos. Sem precisar de ficha.",
  taglines: {
    breakout: "Quarenta tijolos teimosos e uma bolinha.",
    blocks: "Saque, mire e não deixe nada de pé.",
    snake: "A cada mordida, sobra menos espaço.",
    escape: "Você aguenta dezoito segundos?",
    maze: "Sua mão é firme mesmo?",
  },
  today: "Desafios de hoje",
  todayNote: "Iguais para todos e novos à meia-noite (UTC).",
  unplayed: "Tentar →",
  streak: (days) => (days === 1 ? "1 dia seguido" : `${days} dias seguidos`),
  noStreak: "Comece uma série",
  bests: "Seus recordes e progresso",
  levelsWon: (count) => (count === 1 ? "1 vencida" : `${count} vencidas`),
  allGames: "Todos os jogos",
  modes: "Modos",
  beyond: "Por trás das máquinas",
  doors: {
    editor: {
      title: "Desenhe uma fase",
      text: "Veja se dá para vencer e mande para alguém como link.",
    },
    embed: {
      title: "Leve um jogo",
      text: "Duas linhas o colocam na sua página, com as suas cores.",
    },
    learn: {
      title: "Veja como funcionam",
      text: "Seis lições com as regras de verdade, para mexer passo a passo.",
    },
    replay: {
      title: "Assista a um replay",
      text: "Cada partida é um link. Abra um e desafie o fantasma.",
    },
  },
};

export const TEXTS: Translated<typeof en> = { en, de, pt };
