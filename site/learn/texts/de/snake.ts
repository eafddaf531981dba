import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"snake"> = {
  title: "Eine Liste, die kriecht",
  summary:
    "Eine Schlange ist eine Warteschlange. Sie wächst, indem sie weniger tut, wendet, ohne sich zu beißen, und findet die letzte freie Zelle.",
  sections: {
    board: {
      heading: "Das Brett als Daten",
      before: [
        "Im Speicher von Snake gibt es kein Raster. Jede Zelle hat eine Nummer, und die Schlange ist nur eine Liste solcher Nummern, mit dem Kopf voran.",
      ],
      picture: "Ein kleines Brett aus nummerierten Zellen, mit einer Schlange und einem Apfel.",
      task: "Lenke mit den vier Knöpfen zum Apfel und beobachte die Liste. Wechsle dann zum Alter.",
      after: [
        "Auf diesem Brett mit zehn Spalten addiert ein Schritt nach rechts 1 und einer nach unten 10. Neue Zellen kommen vorn in die Liste, alte gehen hinten hinaus. So etwas heißt Warteschlange.",
        "Man könnte dieselbe Schlange auch andersherum speichern: als Raster, in dem jede Zelle ihr Alter trägt, also die Zahl der Schritte, seit der Kopf dort war. Das Alter einer Zelle ist genau ihr Platz in der Liste. Aber jedes Alter müsste bei jedem Schritt hochgezählt werden, während sich die Liste nur an ihren Enden ändert.",
      ],
    },
    grow: {
      heading: "Wachsen, indem der Schwanz bleibt",
      before: [
        "Es sieht aus, als glitte die ganze Schlange vorwärts. In Wahrheit bewegt sich die Mitte nie. Ein Schritt setzt mit `unshift` eine Zelle vor den Kopf und nimmt mit `pop` eine vom Schwanz weg.",
      ],
      picture:
        "Eine Schlange kriecht auf einen Apfel zu. Ihre neueste Zelle ist mit +1 markiert, die verlassene mit −1.",
      task: "Geh weiter, bis die Schlange den Apfel erreicht. Welche Hälfte des Schritts fällt weg?",
      after: [
        "Um zu wachsen, lässt die Schlange einfach das `pop` aus. Beachte, dass zuerst auf einen Zusammenstoß geprüft wird, solange der Schwanz noch in der Liste steht. Seine Zelle ist also tödlich, obwohl er sie gerade verlassen wollte.",
      ],
    },
    turns: {
      heading: "Warum nur rechte Winkel",
      before: [
        "Eine Kehrtwende würde den Kopf in den Hals rammen, und eine Wende in die jetzige Richtung ist keine. Es bleiben zwei sinnvolle Tasten, beide im rechten Winkel. Die Richtungen sind von oben aus im Uhrzeigersinn mit 0 bis 3 nummeriert. Ein rechter Winkel führt also immer von gerade zu ungerade oder umgekehrt.",
      ],
      picture: "Eine Schlange, die nach rechts unterwegs war, nach bis zu zwei Tastendrücken.",
      task: "Hoch und dann Links ergibt eine Kehre. Versuch es jetzt mit Links zuerst.",
      after: [
        "Hier lauert eine Falle. Würde eine Taste nur die Richtung ändern, bestünde ein schnelles Hoch und Links zwischen zwei Schritten den Test zweimal, und der nächste Schritt ginge direkt in den Hals. Darum macht jede Wende sofort einen Schritt. Die Richtung ist so immer die, in die sich die Schlange zuletzt wirklich bewegt hat.",
      ],
    },
    timer: {
      heading: "Der Zeitgeber",
      before: [
        "In Ruhe gelassen macht die Schlange alle 300 Millisekunden einen Schritt. Eine Wende macht aber sofort einen. Was, wenn der regelmäßige Schritt gerade dran gewesen wäre?",
      ],
      picture:
        "Eine Schlange über einer Zeitleiste, mit einem Punkt für jeden Schritt und einem Ring für den Tastendruck.",
      task: "Zieh den Tastendruck die Leiste entlang und beobachte die Schritte danach.",
      after: [
        "Sie wandern mit. Jeder Schritt, egal wodurch ausgelöst, setzt zum Schluss `due` auf eine volle Wartezeit ab jetzt. Ein überraschender Doppelschritt kommt also nie vor. Es gibt kein `setInterval`, das man abbrechen muss oder vergessen kann: Der Zeitgeber ist eine Zahl im Zustand, und zwischen den Schritten tut das Spiel gar nichts.",
      ],
    },
    food: {
      heading: "Futter auf einem fast vollen Brett",
      before: [
        "Am einfachsten legt man Futter, indem man eine Zelle rät und noch einmal rät, wenn dort die Schlange liegt. Am Anfang klappt fast immer der erste Versuch. Später braucht es immer mehr, und auf einem vollen Brett endet die Schleife nie: Das Spiel friert genau dann ein, wenn du gewinnst.",
      ],
      picture:
        "Eine lange Schlange füllt fast das ganze Brett. Die freien Zellen sind nummeriert, in einer liegt der Apfel.",
      task: "Lass die Schlange auf 60 Zellen wachsen und sieh zu, wie viele Versuche nötig wären.",
      after: [
        "Darum listet das Spiel die freien Zellen auf und wählt eine mit einem einzigen Wurf. Jede ist gleich wahrscheinlich, und die Arbeit bleibt dieselbe, wie voll das Brett auch ist. Eine leere Liste ergibt `null`, und daran erkennen die Regeln deinen Sieg.",
      ],
    },
  },
};
