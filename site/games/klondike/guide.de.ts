import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const de: Guide<keyof typeof figures> = {
  title: "So geht Klondike",
  lead: "Dieses Spiel meinen die meisten, wenn sie Solitär sagen. Decke die verdeckten Karten auf und bringe alle vier Farben vom Ass bis zum König auf die Ablagen.",
  sections: [
    {
      id: "layout",
      title: "Der Tisch",
      blocks: [
        "Klondike wird mit 52 Karten gespielt. 28 liegen zu Beginn in sieben Spalten: eine in der ersten, sieben in der letzten. Offen ist jeweils nur die oberste, 21 sind also verdeckt. Die übrigen 24 bilden den Talon.",
        {
          figure: "opening",
          caption:
            "Der Beginn einer Partie: links oben der Talon und der Platz für gezogene Karten, rechts vier leere Ablagen, darunter sieben Spalten.",
        },
      ],
    },
    {
      id: "rules",
      title: "Die Regeln",
      blocks: [
        {
          list: [
            "Jede Ablage sammelt eine Farbe, vom Ass bis zum König. Sind alle vier voll, hast du gewonnen.",
            "In den Spalten kommt eine Karte auf die nächsthöhere, immer Rot auf Schwarz oder Schwarz auf Rot.",
            "Karten, die so liegen, sind eine Folge. Du kannst sie, oder ihren oberen Teil, auf einmal ziehen.",
            "Eine leere Spalte nimmt nur einen König auf, oder eine Folge, die mit einem beginnt.",
            "Eine verdeckte Karte dreht sich um, sobald nichts mehr auf ihr liegt.",
            "Die oberste Karte einer Ablage darf zurück in eine Spalte.",
          ],
        },
        {
          figure: "colours",
          caption: "Die schwarze Sechs passt auf die rote Sieben, aber nicht auf die schwarze.",
        },
      ],
    },
    {
      id: "stock",
      title: "Eine Karte oder drei",
      blocks: [
        "Tippe auf den Talon, um Karten zu ziehen. Die oberste gezogene Karte darf in eine Spalte oder auf ihre Ablage. Ist der Talon leer, tippe noch einmal, und die gezogenen Karten werden in derselben Reihenfolge wieder zum Talon. Das geht beliebig oft, doch jedes Tippen zählt als Zug.",
        "Ziehst du einzeln, bietet dir jeder Durchgang jede Karte an. Ziehst du drei, ist es nur jede dritte, bis du eine nimmst: Dann ist die Karte darunter frei, und im nächsten Durchgang bilden alle späteren neue Dreiergruppen. Beginne mit einer Karte.",
        {
          figure: "drawThree",
          caption:
            "Drei Karten sind gezogen, spielbar ist nur die Pik-Zehn. Sobald sie auf dem Buben liegt, ist das Herz-Ass frei.",
        },
      ],
    },
    {
      id: "hidden-cards",
      title: "Zuerst aufdecken",
      blocks: [
        "Der Talon kommt wieder, seine Karten können also warten. Verloren geht eine Partie an den 21 verdeckten Karten. Wähle lieber einen Zug, der eine davon aufdeckt, und wenn es zwei gibt, grabe dort, wo mehr verdeckt sind.",
        {
          figure: "deeperColumn",
          caption:
            "Beide schwarzen Fünfen passen auf die Sechs. Besser ziehst du die Kreuz-Fünf: Unter ihr sind fünf Karten verdeckt, unter der anderen nur eine.",
        },
      ],
    },
    {
      id: "kings",
      title: "Platz machen für einen König",
      blocks: [
        "Eine leere Spalte nützt erst, wenn ein König hineinkommt. Räume also keine, solange keiner wartet. Hast du zwei, nimm den, der auf verdeckten Karten liegt oder dessen Dame du schon siehst.",
        {
          figure: "kingsOnly",
          caption:
            "Der König darf in die leere Spalte und deckt dabei eine Karte auf. Die Sechs darf es nicht.",
        },
      ],
    },
    {
      id: "foundations",
      title: "Nicht zu früh ablegen",
      blocks: [
        "Auf einer Ablage trägt eine Karte nichts mehr. Legst du beide roten Fünfen ab, findet eine schwarze Vier keinen Platz. Gefahrlos ablegen kannst du Asse, Zweien und jede Karte, bei der die beiden Karten, die auf sie passen würden, schon abgelegt sind.",
        "Solche Karten legt der Tisch für dich ab, wenn du das nicht in seinem Menü ausschaltest. Beim Spiel mit drei Karten überlässt er die gezogenen dir, denn jede, die du nimmst, verändert den nächsten Durchgang.",
      ],
    },
    {
      id: "stars",
      title: "Ziele und Sterne",
      blocks: [
        "Jedes Spiel des Tages und jedes nummerierte Spiel hat ein Ziel: die Züge, die gutes Spiel ohne Blick auf verdeckte Karten braucht. Ein Sieg ohne Hilfe bringt innerhalb des Ziels drei Sterne, sonst zwei. Mit Hilfe des Lösers gibt es einen. Zurücknehmen kostet nichts.",
      ],
    },
    {
      id: "winnable",
      title: "Ist jedes Spiel lösbar?",
      blocks: [
        "Nein. Selbst wer alle Karten sieht, verliert mit einer Karte etwa jede zehnte Mischung, mit drei Karten fast jede fünfte. Ohne diesen Blick sind es viel mehr. So haben unsere Programme bei zufälligen Mischungen abgeschnitten:",
        { record: true },
        "Spiele des Tages und nummerierte Spiele stammen aus denen, die der Löser gewonnen hat und die auch unser Trainer ohne Blick auf verdeckte Karten gewinnen konnte. Steckst du fest, gibt es also einen Weg: Nimm ein paar Züge zurück und versuche die andere Möglichkeit.",
      ],
    },
  ],
};
