import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"blocks"> = {
  title: "Ein Ball oder sechzig",
  summary:
    "Pass jede Karte ins Feld ein, lenke nur mit Vorzeichen und ertappe einen klassischen Kollisionsfehler auf frischer Tat.",
  sections: {
    crowd: {
      heading: "Viele Bälle",
      before: [
        "Der Blockbrecher schlägt einen einzigen Ball auf. Aber seine Regeln führen diesen Ball in einer Liste, und einer Liste ist es egal, wie lang sie ist.",
      ],
      picture: "Ein Schwarm Bälle fliegt hinauf in eine Raute aus Blöcken.",
      task: "Drück auf Abspielen. Nimm dann mehr Bälle und zieh den Schläger, um ein paar zu retten.",
      after: [
        "Jeder Tick geht die Liste durch, bewegt jeden Ball und behält die, für die `moveBall` wahr ergibt. Verloren ist das Spiel, wenn die Liste leer wird, nicht wenn ein Ball fällt. Die Bälle beachten einander nicht, mehr ist also nicht zu schreiben. Es ist derselbe Motor wie bei Breakout, nur mit anderen Zahlen.",
      ],
    },
    map: {
      heading: "Eine Karte aus 0 und 1",
      before: [
        "Ein Level ist ein kurzer Text: 1 für einen Block, 0 für eine Lücke und ein Strich am Ende jeder Zeile. Von Pixeln steht darin nichts.",
      ],
      picture:
        "Der obere Teil des Feldes, mit einem Block für jede 1 der Karte und einem leeren Umriss für jede 0.",
      task: "Tipp auf Zellen, um sie zu ändern, und füge Spalten und Zeilen hinzu. Ab wann werden die Blöcke flacher?",
      after: [
        "Die Größen ergeben sich aus der Karte. Die Spalten teilen sich die 700 Pixel des Feldes. Eine Zeile ist 20 Pixel hoch, außer alle zusammen bräuchten mehr als 300; ab 16 Zeilen teilen sie sich diese 300. So passt jede Karte und lässt dir Platz zum Spielen.",
      ],
    },
    signs: {
      heading: "Richtung als Vorzeichen",
      before: [
        "Dieser Ball hat keinen Winkel. Er bewegt sich bei jedem Tick 5 Pixel zur Seite und 5 nach oben oder unten. Seine ganze Richtung sind also zwei Vorzeichen: `dx` ist 5 oder −5, und `dy` auch.",
      ],
      picture: "Der Weg eines Balls durch das Feld, mit einem Pfeil für jeden Teil seines Tempos.",
      task: "Spule durch einen Abpraller und beobachte die zwei Pfeile. Wie viele drehen sich um?",
      after: [
        "An einer Wand nur einer. Ein Treffer von der Seite dreht `dx` um, einer von oben oder unten `dy`. Trigonometrie kommt nirgends vor. `bounce` muss nur entscheiden, auf welche Art von Fläche der Ball getroffen ist.",
      ],
    },
    ride: {
      heading: "Der Ball fährt mit",
      before: [
        "Vor dem Aufschlag liegt der Ball auf dem Schläger und fährt überallhin mit. Man könnte einen Schalter namens `isStuck` erwarten und Code, der die beiden zusammenhält. Es gibt keins von beidem.",
      ],
      picture: "Der Schläger fährt auf den Zeiger zu. Bis zum Aufschlag liegt der Ball obenauf.",
      task: "Geh über den Aufschlag hinweg und achte auf die Länge der Liste der Bälle.",
      after: [
        "Bis zum Aufschlag gibt es gar keinen Ball. Die Liste ist leer, und der Bildschirm zeichnet nur den Ball, den `serve` aus der jetzigen Lage des Schlägers machen würde. Der Aufschlag legt diesen Ball in die Liste. Der Schläger fährt hier 5 Pixel pro Tick auf den Zeiger zu, die Maus ist den Tasten also nicht überlegen.",
      ],
    },
    tenths: {
      heading: "Die äußeren Zehntel",
      before: [
        "Wenn es nur Vorzeichen gibt, brauchst du trotzdem ein Mittel zum Lenken. Hier ist es: Landet der Ball auf dem äußeren Zehntel eines Endes, fliegt er zu diesem Ende hin weg.",
      ],
      picture: "Der Schläger aus der Nähe, in Zehntel geteilt. Die beiden äußeren tragen Pfeile.",
      task: "Schieb den Ball auf die linke Spitze. Lass ihn dann von rechts kommen und probiere beide Spitzen.",
      after: [
        "Überall sonst behält der Ball seine Richtung. Achte auf `Math.abs`: Die Regel setzt das Vorzeichen, statt es umzudrehen. Ein Ball, der schon nach außen flog, fliegt also weiter. Für Ober- und Unterseite der Blöcke gilt dieselbe Regel.",
      ],
    },
    seam: {
      heading: "Zwei Blöcke auf einmal",
      before: [
        "Der naheliegende Treffertest bewegt den Ball, sieht sich dann jeden Block an und dreht `dy` für jeden um, den der Ball überlappt. Das geht gut, bis der Ball auf der Naht zwischen zwei Blöcken landet.",
      ],
      picture:
        "Ein Ball trifft die Naht zwischen zwei Blöcken, aus der Nähe gesehen. Zerschlagene Blöcke sind gestrichelte Umrisse.",
      task: "Geh mit dem naiven Test durch die Ticks 4, 5 und 6. Wechsle dann zum Test mit Weg.",
      after: [
        "Zwei Überlappungen sind zwei Wenden, und zwei Wenden sind keine. Der Ball pflügt weiter in die Mauer. Der Test fragt eben zu spät, wenn der Ball schon drinsteckt.",
        "Ein Wegtest, englisch Sweep, fragt vorher: Wenn der Ball so weiterfliegt, wann berührt er diesen Block zum ersten Mal? Die früheste Antwort gewinnt, der Ball fliegt genau so weit und prallt einmal ab. Bei Gleichstand trifft er den Block, den er stärker überlappt. Unten stehen beide Tests; den naiven gibt es nur für diese Abbildung.",
      ],
    },
  },
};
