import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"maze"> = {
  title: "Von Fahne zu Fahne",
  summary:
    "Schreib ein Labyrinth in Ziffern, verfolge eine Linie hindurch und bring dem Computer bei, Labyrinthe zu lösen und neue zu graben.",
  sections: {
    route: {
      heading: "Fädle dich durch",
      before: [
        "Für die Regeln ist deine ruhige Hand nur eine Liste von Punkten mit geraden Linien dazwischen. Für dieses Labyrinth reichen vier Punkte.",
      ],
      picture:
        "Ein kleines Labyrinth mit einer Route aus drei geraden Linien von einer Fahne zur anderen.",
      task: "Verschieb die beiden Knicke, bis die Route durchkommt, ohne eine Wand zu berühren.",
      after: [
        "Jede Zelle, die die Route betritt, bekommt eine Frage gestellt: Was bist du? Eine Wand beendet den Lauf, ein Pfad bekommt einen Punkt, und die andere Fahne gewinnt. Gezählt wird nichts, also kann kein Gezappel das Ankommen ersetzen.",
      ],
    },
    digits: {
      heading: "Ein Level aus Ziffern",
      before: [
        "Ein Labyrinth besteht aus Ziffernzeilen: 3 ist Wand, 1 ist Pfad und 0 eine Fahne. Du kannst es in jedes Textfeld tippen oder in einer Nachricht verschicken.",
      ],
      picture: "Ein Raster aus sechs mal vier Zellen, jede mit ihrer Ziffer.",
      task: "Tipp auf eine Zelle: Aus Wand wird Pfad, aus Pfad Fahne. Setz eine neue Fahne neben eine alte und dann eine für sich.",
      after: [
        "Fahnenzellen mit einer gemeinsamen Seite gelten als eine große Fahne. Um sie zu finden, beginnt man bei einer und nimmt immer wieder Nachbarn hinzu, die auch Fahnen sind. Das heißt Flutfüllung und begegnet uns gleich noch einmal. Keine der Fahnen ist der Start: Du darfst in beide Richtungen laufen.",
      ],
    },
    walk: {
      heading: "Ein Weg gegen Wände",
      before: [
        "Ein schneller Zeiger kann zwischen zwei Ereignissen mehrere Zellen überqueren. Prüft man nur, wo er landet, kann er über Wände springen. Prüft man alle paar Pixel entlang der Linie, kann man immer noch die Spitze einer Ecke verpassen.",
      ],
      picture:
        "Eine Linie quer durch ein Raster. Die Zellen auf ihrem Weg sind der Reihe nach nummeriert, bis zur ersten Wand.",
      task: "Geh die Linie schrittweise entlang. Versuch dann, sie zwischen den zwei Wänden durchzuzwängen, die sich an einer Ecke berühren.",
      after: [
        "`walk` geht stattdessen von Zelle zu Zelle. Es fragt, was zuerst kommt, die Kante der nächsten Spalte oder die der nächsten Zeile, und steigt über diese. So besucht es genau die Zellen, durch die die Linie führt, der Reihe nach. Kommen beide Kanten zugleich, geht die Linie durch eine Ecke, und die Zellen auf beiden Seiten zählen.",
      ],
    },
    tries: {
      heading: "Versuche und ein anderes Labyrinth",
      before: [
        "Jeder Versuch ist ein eigener Lauf und beginnt mit einem frischen Zustand. Endet einer, sagt `carry`, was der nächste erbt: welches Labyrinth dran ist und wie viele Fehler es schon gab.",
      ],
      picture: "Links das Ende des letzten Versuchs, rechts das Labyrinth für den nächsten.",
      task: "Berühre zum dritten Mal eine Wand. Sieh dann nach, was es kostet, die Fahne nur zu streifen.",
      after: [
        "Jeder dritte Fehler führt zum nächsten Labyrinth der Liste, damit niemand an einem verhassten festhängt. Ein Fehler zählt erst, wenn der Zeiger den Pfad betreten hat. Wer mit der Maus nur zufällig über eine Fahne fährt, verliert nichts.",
      ],
    },
    solve: {
      heading: "Ein Labyrinth lösen",
      before: [
        "Lässt sich ein Labyrinth überhaupt gewinnen? Gieß Wasser auf eine Fahne. Es erreicht alle Zellen, die einen Schritt entfernt sind, dann alle mit zwei Schritten und so weiter.",
      ],
      picture:
        "Ein Labyrinth, in dem die bisher erreichten Zellen ihre Entfernung von der ersten Fahne zeigen.",
      task: "Spiel die Flut bis zum Ende ab. Tipp dann auf Zellen, um eine Abkürzung zu öffnen oder den Weg zu versperren.",
      after: [
        "Das ist eine Breitensuche. Jede Zelle merkt sich, aus welcher Zelle das Wasser kam. Sobald die andere Fahne nass ist, folgst du diesen Erinnerungen zurück und hast einen kürzesten Weg. Kommt das Wasser vorher zum Stehen, gibt es keinen.",
      ],
    },
    generate: {
      heading: "Ein Labyrinth erzeugen",
      before: [
        "Für ein neues Labyrinth beginnst du mit massivem Fels und denkst dir in jeder zweiten Zelle einen Raum. Wähle einen Raum, den du schon gegraben hast, und brich zu einem noch ungegrabenen Nachbarn durch. Wiederhole das, bis keiner übrig ist.",
      ],
      picture: "Ein erzeugtes Labyrinth, in das der Weg von Fahne zu Fahne eingezeichnet ist.",
      task: "Schieb die Schwierigkeit von 0 auf 1 und achte auf die Länge des Wegs. Probiere andere Startwerte.",
      after: [
        "In jeden Raum wird nur einmal durchgebrochen. Zwischen je zweien gibt es also genau einen Weg, und das Labyrinth ist immer zu schaffen. Die Schwierigkeit entscheidet nur, wo weitergegraben wird. Vom neuesten Raum aus entstehen lange, gewundene Gänge, von einem beliebigen aus viele kurze Sackgassen. Zwei Fluten finden dann die am weitesten getrennten Zellen für die Fahnen.",
      ],
    },
    gate: {
      heading: "Das Tor",
      before: [
        "Gib dem Labyrinth ein `href`, und es wird zur Tür: Ein Sieg lädt diese Adresse. Dieses hier ist echt und führt zur letzten Lektion.",
      ],
      after: [
        "Ein Tor ist ein Spiel und nie ein Schloss, denn jeder kann die Adresse in der Seite lesen. Aussperren soll es auch niemanden. Für Tastaturen und Screenreader ist immer ein einfacher Link da, der nach drei Fehlern sichtbar wird. Den Link im Tag bekommt, wer kein JavaScript hat.",
      ],
    },
  },
};
