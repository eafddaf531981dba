import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"replays"> = {
  title: "Gleiche Eingaben, gleiches Spiel",
  summary:
    "Allen fünf Spielen liegt eine Idee zugrunde. Sie schenkt dir Aufzeichnungen, und mehr brauchst du nicht für ein sechstes Spiel.",
  sections: {
    twins: {
      heading: "Zwei Spiele, eine Aufnahme",
      before: [
        "Das sind zwei getrennte Spiele. Keines sieht das andere; beide bekommen nur dieselbe Liste von Zeigerbewegungen.",
      ],
      picture: "Zwei Partien Breakout nebeneinander.",
      task: "Drück auf Abspielen: Sie laufen nie auseinander. Versetze dann den rechten Zeiger um ein, zwei Pixel.",
      after: [
        "Die beiden Kürzel sind Fingerabdrücke der ganzen Zustände. Bei gleichem Aufbau und gleichen Eingaben zu gleichen Zeiten stimmen sie in jedem Moment überein. So ein Spiel heißt deterministisch. Damit es das bleibt, müssen die Regeln auf zwei Dinge verzichten: echten Zufall und die echte Uhr.",
      ],
    },
    dice: {
      heading: "Zufall, der sich wiederholt",
      before: [
        "Das Futter in Snake soll überraschend auftauchen, aber `Math.random()` würde es in der Aufzeichnung woanders hinlegen. Darum haben die Spiele eigene Würfel dabei. Sie bestehen aus einer Zahl im Zustand, dem Startwert oder Seed. Jeder Wurf zählt sie weiter und verquirlt sie zu einem Ergebnis.",
      ],
      picture: "Eine Reihe Würfel, geworfen aus einem Startwert.",
      task: "Merk dir die ersten Würfel. Ändere den Startwert und stell ihn dann zurück.",
      after: [
        "Die Würfe wirken zufällig, und benachbarte Startwerte haben nichts gemeinsam. Aber derselbe Startwert liefert immer dieselben Würfe. Gib allen das heutige Datum als Startwert, und du hast eine Tagesaufgabe ganz ohne Server.",
      ],
    },
    frames: {
      heading: "Zeit, die sich wiederholt",
      before: [
        "Ein Bildschirm zeichnet 60 Bilder pro Sekunde, ein anderer 144. Würde sich der Ball einmal pro Bild bewegen, spielten sie verschiedene Spiele. Darum bewegt ein Bild selbst nie etwas. Es sagt dem Lauf nur, wie spät es ist.",
      ],
      picture: "Die erste Sekunde von Breakout, mit einem blassen Ball für jedes gezeichnete Bild.",
      task: "Geh zum letzten Bild und ändere die Bildrate. Ändert sich der Fingerabdruck?",
      after: [
        "Ein langsamer Bildschirm führt mehrere Ticks pro Bild aus, ein schneller oft gar keinen. Nach einer Sekunde haben beide dieselben Ticks hinter sich. Die Zeit ist eine ganze Zahl von Dreihundertstelsekunden, also können sich keine Rundungsfehler anhäufen.",
      ],
    },
    tape: {
      heading: "Eine Aufzeichnung ist eine Liste",
      before: [
        "Jetzt braucht eine Aufnahme weder Bilder noch Positionen. Sie besteht aus dem Aufbau und daraus, was wann gedrückt wurde. Diese Partie Snake sind drei Tastendrücke.",
      ],
      picture: "Eine Partie Snake über einer Zeitleiste, mit einem Ring für jede der drei Wenden.",
      task: "Zieh die Wenden die Leiste entlang und schreib die Geschichte um. Bringst du die Schlange zum Apfel?",
      after: [
        "`feed` bietet den Regeln einen Zug an und behält ihn nur, wenn sie ihn annehmen. Zum Ansehen fütterst du einen neuen Lauf mit der Liste. Zum Prüfen eines Ergebnisses tust du dasselbe, ohne zu zeichnen. Um in der Zeit zurückzugehen, fängst du neu an und hörst früher auf. Genau das hat fast jeder Regler in diesen Lektionen getan.",
      ],
    },
    catch: {
      heading: "Du bist dran: ein sechstes Spiel",
      before: [
        "Die Hülle der Spiele, die Shell, weiß nichts von Steinen oder Schlangen. Gib ihr Regeln und eine Ansicht, und sie steuert Uhr, Tasten, Gamepads, Pause, Farben und Bestwerte bei. Hier ist ein Spiel, von dem sie noch nie gehört hatte.",
      ],
      after: [
        "Die Dateien unten sind das ganze Spiel, genau wie es hier läuft. Leg einen leeren Ordner an und speichere sie nach und nach dort.",
      ],
    },
    ownRules: {
      heading: "Schreib die Regeln",
      before: [
        "Regeln sind drei Funktionen. `begin` erzeugt den ersten Zustand, als schlichte Daten. `input` wendet einen Zug an und sagt, ob er etwas bedeutet hat. `tick` läuft, wenn `due` erreicht ist, und setzt den nächsten Termin.",
        "Alle Teile kennst du schon: `clamp` vom Schläger, `overlap` aus Escape und `roll` von den Würfeln. `report` sagt der Shell, wo etwas passiert ist, damit sie mit einer kleinen Welle oder einem Ton antworten kann.",
      ],
    },
    ownView: {
      heading: "Zeichne es",
      before: [
        "Eine Ansicht liest den Zustand und ändert ihn nie. `scenery` zeichnet, was stillsteht, und `actors`, was sich bewegt. Farben sind Rollen wie `player` und `goal`. So passt sich dein Spiel von selbst an helle und dunkle Seiten an.",
      ],
    },
    ownTag: {
      heading: "Gib ihm ein Tag",
      before: [
        "`defineGame` verbindet Regeln, Ansicht und Texte und meldet `<arcade-catch>` an. Die Tasten gehen von allein; `paddle` und `tapToStart` fügen den Zeiger hinzu. Speichere die zwei Dateien unten und führe dann in deinem Ordner diese Befehle aus, mit dem Pfad zu deiner eigenen Kopie von Pocket Arcade. Der letzte nennt eine Adresse zum Öffnen.",
      ],
    },
    ownCheck: {
      heading: "Beweise, dass es sich wiederholt",
      before: [
        "Deine Regeln rühren weder Bildschirm noch Uhr an, also laufen sie auch in Node. `node check.js` lässt einen einzeiligen Bot eine ganze Partie spielen, spielt seine Eingaben erneut ab und vergleicht die beiden Endstände.",
      ],
      after: [
        "Und dann mach es zu deinem Spiel. Lass zwei Sterne zugleich fallen, wie es der Blockbrecher täte. Beschleunige sie nach einer Tabelle, wie Escape. Solange hier `true` steht, lässt sich dein Spiel aufzeichnen.",
      ],
    },
  },
};
