import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"breakout"> = {
  title: "Ein Ball, ein Schläger und vierzig Zahlen",
  summary:
    "Bau eine Mauer aus einer Liste, bring einen Ball zum Ticken und finde heraus, warum der Schläger kein Spiegel ist.",
  sections: {
    shot: {
      heading: "Ziele einen Schuss",
      before: [
        "Die gestrichelte Linie ist die Zukunft. Die echten Spielregeln berechnen sie neu, sobald du etwas bewegst.",
      ],
      picture: "Ein Breakout-Feld mit dem Weg des Balls vom Schläger hinauf zu den Steinen.",
      task: "Zieh den Ring am Schläger ein wenig zur Seite. Schaffst du es, den Ball dorthin zurückzuschicken, woher er kam?",
      after: [
        "Ein paar Pixel ändern den ganzen Schuss, und doch ist hier nichts Zufall. Das Spiel besteht aus einer Handvoll Zahlen und einigen Regeln, die sie ändern. Bauen wir es auf, Regel für Regel.",
      ],
    },
    grid: {
      heading: "Das Raster bauen",
      before: [
        "Die Mauer sieht nach Zeilen und Spalten aus, gespeichert ist sie aber als eine flache Liste aus vierzig Zahlen. Jede Zahl sagt, wie viele Treffer der Stein noch aushält, und 0 heißt: Er ist weg.",
        "Kein Stein merkt sich, wo er liegt. Sein Platz folgt aus seinem Index: Teile durch die acht Spalten, dann ist der ganze Teil die Zeile und der Rest die Spalte.",
      ],
      picture: "Die Mauer entsteht Stein für Stein. Die noch fehlenden Steine zeigen ihren Index.",
      task: "Geh von Index 15 zu 16 und sieh zu, wie die Spalte wieder von vorn beginnt.",
      after: [
        "Eine Zelle misst 46 mal 20 Pixel, und ein Stein ist seine Zelle abzüglich einer Fuge von 4. Die Spalte mal 46 plus ein Rand von 29 ergibt also das x des Steins. Wie auf jedem Bildschirm zählt y von oben nach unten.",
      ],
    },
    loop: {
      heading: "Die Spielschleife und ihr Tick",
      before: [
        "Der Ball gleitet nicht. Er hüpft, 8 Pixel zur Seite und 8 nach oben, und jeder Hüpfer heißt Tick. Eine Spielschleife ist das, was den Tick immer zur rechten Zeit aufruft.",
      ],
      picture:
        "Ein aufgeschlagener Ball, mit einem Punkt an jeder Stelle, an der ein Tick ihn abgesetzt hat.",
      task: "Geh bis Tick 16, zum ersten Treffer. Ändere dann das Tempo: Bewegen sich die Punkte?",
      after: [
        "Sie bleiben liegen, denn das Tempo ändert nur die Wartezeit zwischen den Ticks: 100, 30 oder 10 Millisekunden. Der Zustand sagt in `due`, wann sein nächster Tick fällig ist, gezählt in Dreihundertstelsekunden. Die Schleife erfährt, wie spät es ist, und führt jeden fälligen Tick aus. Dazwischen zeichnet der Bildschirm den Ball ein Stück weiter auf seinem Weg, damit es flüssig aussieht.",
      ],
    },
    pointer: {
      heading: "Vom Zeiger zum Schläger",
      before: [
        "Der Browser meldet den Zeiger in Pixeln der Seite. Die werden zuerst in die 426 mal 310 des Feldes umgerechnet, sodass die Regeln nie wissen müssen, wie groß das Spiel gezeigt wird. Dann fehlen noch zwei kleine Schritte.",
      ],
      picture:
        "Der Schläger unter einem Zeiger, und ein gestrichelter Umriss dort, wo der Zeiger ihn haben will.",
      task: "Zieh den Zeiger in eine Wand.",
      after: [
        "Zieh zuerst die halbe Schlägerbreite ab, damit seine Mitte unter dem Zeiger liegt. Dann hält `clamp` das Ergebnis zwischen einem kleinsten und einem größten Wert. Hier sind das 16 und 370.",
      ],
    },
    mirror: {
      heading: "Spiegeln an der Wand",
      before: [
        "Ein Hüpfer endet selten genau an der Wand. Ist der Ball 5 Pixel entfernt und hüpft 15, landet er 10 Pixel tief in ihr. Würden wir ihn einfach an die Wand setzen, gingen diese 10 Pixel verloren, und der Ball schiene zu stolpern.",
      ],
      picture:
        "Ein Tick aus der Nähe: Der Weg des Balls knickt an der linken Wand ab, und ein gestrichelter Ball zeigt, wohin er sonst geflogen wäre.",
      task: "Spule durch den Tick und zieh dann am Ball. Vergleiche ihn mit seinem gestrichelten Zwilling.",
      after: [
        "Der Ball endet so weit vor der Wand, wie er sonst in ihr stecken würde: ein Spiegelbild. `fly` bewegt ihn dazu bis zur ersten Berührung, dreht ihn um und verbraucht den Rest des Ticks in der neuen Richtung. Eine Ecke ist einfach zweimal dasselbe.",
      ],
    },
    zones: {
      heading: "Die Zonen des Schlägers",
      before: [
        "Wäre der Schläger nur ein weiterer Spiegel, behielte der Ball seinen Winkel für immer, und du könntest nicht zielen. Also schummelt der Schläger. Er misst, wie weit von seiner Mitte der Ball landet, und schlägt ein neues seitliches Tempo nach.",
      ],
      picture:
        "Der Schläger aus der Nähe. Unter jeder Zone steht ihr seitliches Tempo: 15, 11, 4, 8, 2, 8, 4, 11, 15.",
      task: "Schieb den Ball am Schläger entlang. In welchen Zonen kommt es darauf an, von welcher Seite er kam?",
      after: [
        "Die Mitte schickt den Ball fast senkrecht nach oben, die Spitzen schicken ihn flach und schnell davon. Nur die Zonen mit der 8 lassen ihm seine Richtung; alle anderen lenken ihn zu ihrer eigenen Seite. Das senkrechte Tempo ist immer 8, darum kann der Ball nie endlos waagerecht pendeln.",
      ],
    },
    lookup: {
      heading: "Einen Stein ausrechnen statt suchen",
      before: [
        "Welchen Stein hat der Ball getroffen? Wir könnten bei jedem Tick alle vierzig fragen. Aber vom Index zur Position sind wir durch Malnehmen gekommen, also geht es durch Teilen zurück.",
      ],
      picture: "Ein Kasten über der Mauer. Nur die Steine, deren Zellen er berührt, leuchten.",
      task: "Zieh den Kasten umher. Bekommst du mehr als vier Steine zum Leuchten, solange er klein ist?",
      after: [
        "Der Kasten steht für alles, was der Ball in einem Tick überstreicht. Teilt man seine vier Kanten durch die Zellgröße, erhält man die erste und letzte Spalte und die erste und letzte Zeile. Nur diese Zellen werden geprüft. Eine Mauer aus vierzigtausend Steinen würde nicht mehr kosten als diese.",
      ],
    },
    round: {
      heading: "Bälle, Zeit und Ende",
      before: [
        "Der Rest ist Buchhaltung. Ein Ball, der unter die gestrichelte Linie fällt, ist verloren, und der nächste wartet auf den Aufschlag. Ohne Bälle ist die Runde verloren. Fällt `standing` nach 120 Treffern auf null, ist sie gewonnen.",
      ],
      picture: "Eine ganze Runde Breakout, mit einer gestrichelten Linie unter dem Schläger.",
      task: "Spiel die Runde der Schlafmütze ab und achte auf die Uhr. Lass dir dann vom Bot zeigen, wie es geht.",
      after: [
        "Die Uhr schaut nie auf die echte Zeit. Sie zählt die Ticks zusammen, in denen ein Ball flog. Eine Pause oder ein langsamer Rechner kann dein Ergebnis also nicht verderben. Und wenn sich nichts bewegt, wird `due` zu `null`: Das Spiel schläft, bis du etwas tust.",
      ],
    },
  },
};
