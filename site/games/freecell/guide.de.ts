import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const de: Guide<keyof typeof figures> = {
  title: "So geht FreeCell",
  lead: "Alle Karten liegen offen, und fast jedes Spiel ist lösbar. Du hast vier freie Plätze zum Rangieren, der Rest ist Planung.",
  sections: [
    {
      id: "layout",
      title: "Der Tisch",
      blocks: [
        "52 Karten liegen offen in acht Spalten: je sieben in den ersten vier, je sechs in den übrigen. Darüber sind vier freie Zellen und vier Ablagen, alle leer. Einen Talon gibt es nicht.",
        {
          figure: "opening",
          caption:
            "Spiel 1, links oben die Zellen, rechts die Ablagen. Suche in jeder Partie zuerst die vier Asse.",
        },
      ],
    },
    {
      id: "rules",
      title: "Die Regeln",
      blocks: [
        {
          list: [
            "Jede Ablage sammelt eine Farbe, vom Ass bis zum König. Von dort kommt keine Karte zurück, und sind alle vier voll, hast du gewonnen.",
            "In den Spalten kommt eine Karte auf die nächsthöhere, immer Rot auf Schwarz oder Schwarz auf Rot.",
            "Eine Zelle hält eine beliebige Karte, die von dort in eine Spalte oder auf ihre Ablage kann.",
            "Eine leere Spalte nimmt jede Karte und jede Folge auf.",
          ],
        },
        "Verloren ist die Partie, wenn kein Zug mehr bleibt. Karten, die niemand mehr brauchen kann, legt der Tisch für dich ab, wenn du das nicht in seinem Menü ausschaltest.",
      ],
    },
    {
      id: "runs",
      title: "Wie viele Karten ziehen dürfen",
      blocks: [
        "Eine rot-schwarze Folge zieht auf einmal und zählt als ein Zug, wenn Platz genug wäre, sie Karte für Karte hinüberzubringen. Du kannst eine Karte mehr ziehen, als Zellen leer sind. Jede leere Spalte verdoppelt das, außer der, in die du ziehst. Zwei leere Zellen und eine leere Spalte reichen also für sechs Karten.",
        {
          figure: "longRun",
          caption:
            "Mit einer leeren Zelle ziehen nur zwei Karten, die Dreierfolge erreicht die Sechs also nicht. Sobald der Bube aus seiner Zelle auf die Dame gegangen ist, schafft sie es.",
        },
      ],
    },
    {
      id: "low-cards",
      title: "Niedrige Karten ausgraben",
      blocks: [
        "Suche vor dem ersten Zug die Asse und Zweien, und zähle, was auf ihnen liegt. Beginne dort, wo wenige Züge am meisten befreien. Was auf einer Ablage liegt, ist für immer aus dem Weg, und jede solche Karte macht den Rest leichter.",
        {
          figure: "digging",
          caption:
            "Zwei Karten warten in den Zellen, und beide schwarzen Asse werden abgelegt. Die Kreuz-Zwei folgt ihnen, der ganze Plan kostet also nur eine Zelle.",
        },
      ],
    },
    {
      id: "cells",
      title: "Die Zellen frei halten",
      blocks: [
        "Jede Karte in einer Zelle verkürzt die Folgen, die du ziehen kannst. Überlege vorher, wie sie wieder herauskommt. Könige sind die schlimmsten Gäste: Sie gehen nur in eine leere Spalte oder ganz am Ende.",
      ],
    },
    {
      id: "empty-columns",
      title: "Eine Spalte leeren",
      blocks: [
        "Eine leere Spalte ist mehr wert als eine Zelle, denn sie hält eine ganze Folge und verdoppelt deinen Platz. Suche eine kurze Spalte, deren Karten alle irgendwo unterkommen. Füllst du sie auf Dauer, beginne mit einer hohen Karte, damit eine lange Folge darauf wachsen kann.",
      ],
    },
    {
      id: "numbers",
      title: "Die Spielnummern",
      blocks: [
        "Unsere Spiele tragen die klassischen Nummern: Spiel 617 ist hier dasselbe, das du vielleicht von anderswo kennst. Unter „Spiele“ kannst du jede Nummer eingeben. Die aus der Sammlung haben ein Ziel und eine Schwierigkeit, die anderen spielst du einfach so. Die Spiele des Tages haben Nummern über einer Million.",
      ],
    },
    {
      id: "stars",
      title: "Ziele und Sterne",
      blocks: [
        "Nichts ist verdeckt, doch niemand sieht dreißig Züge voraus. Das Ziel ist darum die Zugzahl von jemandem, der gut spielt, einige Züge vorausdenkt und auch welche zurücknimmt. Ein Sieg ohne Hilfe bringt innerhalb des Ziels drei Sterne, sonst zwei. Mit Hilfe des Lösers gibt es einen. Zurücknehmen kostet nichts.",
      ],
    },
    {
      id: "winnable",
      title: "Ist jedes Spiel lösbar?",
      blocks: [
        "Beinahe. Von der ersten Million sind nur acht nicht lösbar, als erstes die Nummer 11982, und der Tisch sagt es dir, bevor du anfängst. So hat unser Löser bei den Spielen der Sammlung abgeschnitten:",
        { record: true },
        "In einer verlorenen Partie gab es also fast immer einen Zug, der sie verloren hat. Die Analyse sucht ihn, und du kannst es von dort noch einmal versuchen.",
      ],
    },
  ],
};
