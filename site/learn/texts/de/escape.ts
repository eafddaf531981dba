import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"escape"> = {
  title: "Kein Versteck, nirgends",
  summary:
    "Vier Blöcke, eine Tempotabelle und ein Kollisionstest, dem auch die schnellste Hand nicht entwischt.",
  sections: {
    hide: {
      heading: "Such dir ein Versteck",
      before: [
        "Die vier Blöcke jagen dich nicht. Sie nehmen in jeder Runde dieselben Wege. Wir können also ausrechnen, wie lange ein Quadrat überlebt, das ganz still steht.",
      ],
      picture: "Das Escape-Feld mit dem Quadrat, vier Blöcken und ihren letzten Wegen.",
      task: "Zieh das Quadrat umher. Was ist die längste Zeit, die du findest?",
      after: [
        "Das ganze Gewimmel kommt aus vier Zeilen. Jede nennt den Platz eines Blocks, seine Größe und wie weit er in einem Zug zur Seite und nach unten kommt.",
      ],
    },
    bounce: {
      heading: "Abprallen durch ein Vorzeichen",
      before: [
        "Vor jedem Zug schaut ein Block, wo er steht. An oder hinter dem linken oder rechten Feldrand wechselt `dx` sein Vorzeichen. Oben und unten tut es `dy`.",
      ],
      picture:
        "Ein Block, mit einem Punkt für jeden bisherigen Zug und einem Pfeil für seine Richtung.",
      task: "Geh schrittweise durch einen Abpraller. Setz dann dy auf 0 oder mach beide Tempi gleich.",
      after: [
        "Anders als der Ball in Breakout wird ein Block nicht gespiegelt. Er darf über den Feldrand hinausschießen, und der nächste Zug holt ihn um dasselbe Stück zurück. Innerhalb eines Zugs gleitet er gleichmäßig, und er kann dich genau dort treffen, wo er gezeichnet wird.",
      ],
    },
    pace: {
      heading: "Die Tempotabelle",
      before: [
        "Das Spiel wird schneller, obwohl sich die Schrittweite eines Blocks nie ändert. Was schrumpft, ist die Dauer eines Zugs: 80 Millisekunden für die ersten hundert Züge, dann 60, 40, 30, 20 und schließlich 10.",
      ],
      picture:
        "Ein Treppendiagramm des Tempos über die Zeit. Es steigt bei 8, 14, 18, 21 und 23 Sekunden.",
      task: "Spule über Zug 100 hinweg und dann über Zug 500. Wie lange dauert jede Stufe?",
      after: [
        "Jedes Hundert Züge ist früher vorbei als das vorige, die Stufen werden also höher und kürzer zugleich. Nach 23 Sekunden sind die Blöcke achtmal so schnell wie am Anfang. Weil das in einer Tabelle steht, kannst du das ganze Spiel neu abstimmen, ohne seine Logik anzufassen.",
      ],
    },
    overlap: {
      heading: "Überlappung, Achse für Achse",
      before: [
        "Überlappen sich zwei Rechtecke? Das klingt nach einer Frage mit vielen Fällen. Sie wird leicht, wenn du ihre Schatten betrachtest, ein Paar am oberen Rand und eins am linken.",
      ],
      picture:
        "Ein Quadrat und ein Block werfen je einen Schatten auf den oberen und den linken Rand.",
      task: "Lass die Schatten erst nur an einem Rand überlappen und dann an beiden.",
      after: [
        "Zwei Schatten teilen sich die Strecke vom späteren Anfang bis zum früheren Ende. Ist diese Länge negativ, klafft eine Lücke. Die Rechtecke überlappen sich nur, wenn beide Längen über null liegen. Bloßes Berühren ist also harmlos.",
      ],
    },
    border: {
      heading: "Der Rand",
      before: [
        "Du könntest allem ausweichen, indem du das Feld verlässt. Darum ist auch der 50 Pixel breite Rand tödlich. Die Blöcke dürfen darüberfahren, du nicht. Da das Quadrat 40 breit ist, muss seine Mitte zwischen 70 und 380 bleiben.",
      ],
      picture:
        "Das Quadrat, auf dem Weg zum Zeiger am Rand gestoppt. Eine dünne Linie zeigt, wo seine Mitte sein darf.",
      task: "Zieh den Zeiger über den Rand hinaus und um eine Ecke. Wo bleibt das Quadrat stehen?",
      after: [
        "Die Regel fragt nicht, ob das Quadrat draußen ist. Sie fragt, welchen Teil dieses Schritts es gehen kann, bevor es dort ankommt: den Abstand zum Rand, geteilt durch den Schritt. Alles unter 1 ist ein Zusammenstoß und verrät zugleich, wo genau er zu zeichnen ist.",
      ],
    },
    flick: {
      heading: "Warum ein schneller Zeiger einen Wegtest braucht",
      before: [
        "Ein Zeiger bewegt sich nicht stetig. Der Browser meldet einen Ort und dann einen anderen, und nach einem schnellen Ruck können Hunderte Pixel dazwischenliegen. Würden wir nur diese Orte prüfen, könntest du mitten durch einen Block springen.",
      ],
      picture:
        "Zwei Zeigerpositionen zu beiden Seiten eines Blocks. Das Quadrat steht dort, wo es den Block zuerst berührt.",
      task: "Beide Enden liegen frei. Verschieb sie, bis auch der Weg dazwischen frei ist.",
      after: [
        "`sweep` ist der Schattentest plus Zeit. Für jede Achse rechnet er aus, wann die Schatten anfangen und aufhören, sich zu überlappen; haben beide Spannen einen Moment gemeinsam, ist das ein Treffer. Auch die Blöcke bewegen sich, darum wird ihre Bewegung vorher von der des Quadrats abgezogen. Vom Block aus gesehen bewegt sich nur das Quadrat.",
      ],
    },
  },
};
