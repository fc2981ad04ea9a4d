import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const de: Guide<keyof typeof figures> = {
  title: "So geht Spider",
  lead: "Aus zwei gemischten Kartenspielen sollen acht Folgen vom König bis zum Ass werden. Die Regeln sind in zwei Minuten gelernt, fünf Gewohnheiten erledigen fast den ganzen Rest.",
  sections: [
    {
      id: "layout",
      title: "Der Tisch",
      blocks: [
        "Spider wird mit 104 Karten in einer, zwei oder vier Farben gespielt. 54 davon liegen zu Beginn in zehn Spalten: je sechs in den ersten vier, je fünf in den übrigen. Offen ist nur die oberste Karte jeder Spalte, 44 sind also verdeckt. Die restlichen 50 warten im Talon und reichen für fünfmal zehn Karten.",
        {
          figure: "opening",
          caption:
            "Der Beginn einer Partie mit zwei Farben: links oben der Talon, daneben acht Plätze für fertige Folgen, darunter die zehn Spalten.",
        },
      ],
    },
    {
      id: "rules",
      title: "Die Regeln",
      blocks: [
        {
          list: [
            "Eine Karte darf auf jede Karte, die im Wert um eins höher ist, egal in welcher Farbe. Auf ein Ass passt nichts.",
            "Lückenlos absteigende Karten einer Farbe sind eine Folge. Du kannst sie, oder ihren oberen Teil, auf einmal ziehen.",
            "Eine leere Spalte nimmt jede Karte und jede Folge auf.",
            "Eine verdeckte Karte dreht sich um, sobald nichts mehr auf ihr liegt.",
            "Beim Geben aus dem Talon kommt auf jede Spalte eine offene Karte.",
          ],
        },
        "Gewonnen hast du, wenn alle acht Folgen fertig sind. Verloren ist die Partie, wenn kein Zug mehr bleibt, oder wenn in den Spalten weniger als zehn Karten liegen und der Talon noch nicht leer ist, denn dann lässt er sich nie mehr geben.",
        "Du beginnst mit 500 Punkten. Jeder Zug und jedes Geben kostet einen, jede fertige Folge bringt 100. Für die Bestenliste zählen nur deine Züge, und zurückgenommene zählen nicht mit.",
      ],
    },
    {
      id: "finished-runs",
      title: "Wohin fertige Folgen kommen",
      blocks: [
        "Endet eine Spalte mit dreizehn offenen Karten einer Farbe, vom König bis zum Ass, wandern sie von selbst in die Reihe am oberen Tischrand (auf breiten Bildschirmen an der Seite). Das kostet keinen Zug, und dort bleiben sie.",
        {
          figure: "finishedRun",
          caption:
            "Die Folge von der Acht bis zum Ass kommt zur Folge vom König bis zur Neun. Alle dreizehn Karten wandern nach oben, und Spalte 5 ist frei.",
        },
      ],
    },
    {
      id: "stock",
      title: "Warum der Talon sich weigert",
      blocks: [
        "Gegeben wird nur, wenn in jeder Spalte eine Karte liegt. Rührt sich der Talon nicht, suche die leere Spalte und lege etwas hinein. Nimm die Karte, die dort am wenigsten stört, denn sie wird gleich zugedeckt.",
        { figure: "stockRefuses", caption: "Spalte 6 ist leer, deshalb kann noch nicht gegeben werden." },
      ],
    },
    {
      id: "same-suit",
      title: "Baue möglichst in einer Farbe",
      blocks: [
        "Jede Farbe darf auf jede andere, aber nur Karten derselben Farbe ziehen gemeinsam. Wenn du die Wahl hast, lege an die eigene Farbe an.",
        {
          figure: "sameSuit",
          caption: "Die Herz-Fünf passt auf beide Sechsen. Auf der Herz-Sechs wird sie Teil einer Folge.",
        },
        "Ein gemischtes Paar sieht ordentlich aus, hält aber die untere Karte fest, bis die obere einen anderen Platz findet.",
        {
          figure: "mixedPair",
          caption:
            "Herz-Sechs und Herz-Fünf können zusammen auf die Sieben. Die Pik-Sechs unter einer Herz-Fünf kann es nicht.",
        },
      ],
    },
    {
      id: "hidden-cards",
      title: "Decke zuerst auf",
      blocks: [
        "Am Anfang sind die 44 verdeckten Karten wichtiger als aufgeräumte Spalten. Jede, die du umdrehst, kann einen weiteren Zug bringen, und ihre Spalte ist dem Leerwerden ein Stück näher. Nimm also ein gemischtes Paar in Kauf, wenn es eine Karte aufdeckt. Tun das zwei Züge, grabe dort, wo weniger verdeckt liegt.",
      ],
    },
    {
      id: "empty-columns",
      title: "Sortiere mit leeren Spalten",
      blocks: [
        "Eine leere Spalte ist eine freie Hand: Sie hält eine Folge, während du wegräumst, was darunter lag. Suche nach Zügen, die Farben zusammenführen und die Spalte am Ende wieder leer lassen.",
        {
          figure: "sorting",
          caption:
            "Herz-Zehn und Herz-Neun warten in Spalte 5, der Pik-Bube geht zu seiner Dame, und die Herzen kommen nach. Eine Karte ist aufgedeckt, und Spalte 5 ist immer noch leer.",
        },
        "Lass eine einzelne Karte nur dann dort liegen, wenn sie etwas Wichtiges versperrt hat, etwa eine verdeckte Karte oder das fehlende Stück einer langen Folge. Besondere Vorsicht gilt Königen: Sie können nur in eine andere leere Spalte weiterziehen.",
      ],
    },
    {
      id: "before-dealing",
      title: "Gib zuletzt",
      blocks: [
        "Das Geben legt auf jede Spalte eine Karte und begräbt meist alles, was du gebaut hast. Mache vorher jeden Zug, der noch etwas nützt: Decke auf, was geht, verbinde Folgen und hole Karten von einer fremden Farbe zur eigenen.",
      ],
    },
    {
      id: "suits",
      title: "Beginne mit einer Farbe",
      blocks: [
        "Mit einer Farbe ist alles, was du anlegst, eine Folge. So lernst du das Aufdecken und den Umgang mit leeren Spalten, ohne dass etwas festsitzt. Wechsle zu zwei Farben, sobald du die meisten Partien gewinnst, und zu vier, wenn das auch mit zweien gelingt.",
      ],
    },
    {
      id: "stars",
      title: "Ziel und Sterne",
      blocks: [
        "Jedes Spiel des Tages und jedes nummerierte Spiel hat ein Ziel: die Zahl der Züge, die man dafür braucht, wenn man gut spielt und die verdeckten Karten nicht kennt. Gewinnst du ohne Hilfe und hältst das Ziel ein, gibt es drei Sterne, mit mehr Zügen zwei. Ein Sieg mit Hilfe des Lösers bringt einen. Züge zurückzunehmen kostet nichts.",
      ],
    },
    {
      id: "winnable",
      title: "Sind vier Farben zu schaffen?",
      blocks: [
        "Ja: Fast jedes Spiel ist lösbar, doch ohne Blick unter die Karten gewinnt man weit weniger. Wir haben zwei Spieler. Der Löser sieht alle Karten und nimmt beliebig viele Züge zurück. Der Trainer, von dem die Tipps kommen, sieht nur, was du siehst. So haben beide bei zufällig gemischten Karten abgeschnitten:",
        { record: true },
        "Miss dich also am Trainer, und denk daran, dass du Züge zurücknehmen darfst. Zu jedem Spiel des Tages und jedem nummerierten Spiel liegt eine gewonnene Partie des Lösers vor. Ihre Länge ist das Par, und dem kommt man kaum nahe, ohne die verdeckten Karten zu kennen.",
      ],
    },
  ],
};
