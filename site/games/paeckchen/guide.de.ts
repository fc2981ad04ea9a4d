import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const de: Guide<keyof typeof figures> = {
  title: "So geht Päckchen",
  lead: "Alle Karten liegen offen, und kein Zug kann die Partie verderben. Die Kunst besteht darin, mit möglichst wenigen Zügen fertig zu werden.",
  sections: [
    {
      id: "differences",
      title: "Was anders ist als bei Spider",
      blocks: [
        {
          list: [
            "Es gibt nur ein Kartenspiel, und nichts ist verdeckt.",
            "Angelegt wird nur innerhalb einer Farbe.",
            "Die Karten gehen einzeln hinaus, vom Ass aufwärts, und nicht als fertige Folgen.",
            "Ein leeres Päckchen nützt nichts: Dorthin darf keine Karte.",
            "Es gibt weder Talon noch Punkte. Geht nichts mehr, werden die Karten eingesammelt und neu ausgelegt.",
          ],
        },
      ],
    },
    {
      id: "layout",
      title: "Warum zwölf Päckchen",
      blocks: [
        "Die vier Asse werden vorab als Ablagen ausgelegt. Übrig bleiben 48 Karten, und die ergeben genau zwölf Päckchen zu je vier. Anderswo ist von dreizehn Päckchen zu lesen, doch dafür bräuchte man auch die Asse.",
        {
          figure: "opening",
          caption:
            "Der Beginn einer Partie: oben vier Asse, darunter zwölf Päckchen, so gefächert, dass jede Karte zu sehen ist.",
        },
      ],
    },
    {
      id: "moves",
      title: "Züge und Gruppenzüge",
      blocks: [
        "Die oberste Karte eines Päckchens darf auf ihre Ablage, wenn sie in ihrer Farbe an der Reihe ist: Zwei, Drei und so weiter. Zurück kommt sie nie. Gewonnen hast du, wenn auf allen vier Ablagen der König liegt.",
        "Eine oberste Karte darf auch auf ein anderes Päckchen, wenn es mit der nächsthöheren Karte derselben Farbe endet. Karten, die schon so geordnet liegen, ziehen als Gruppe und kosten nur einen Zug. Wähle eine Karte der Gruppe, und alle darauf kommen mit.",
        {
          figure: "groupMove",
          caption: "Herz-Acht, -Sieben und -Sechs gehen in einem einzigen Zug auf die Herz-Neun.",
        },
      ],
    },
    {
      id: "empty-packets",
      title: "Leere Päckchen",
      blocks: [
        "Ist die letzte Karte eines Päckchens fort, bleibt sein Platz leer. Er nimmt keine Karte auf, auch keinen König. Die Lücke schließt sich beim nächsten Umlegen; bis dahin behalten die anderen Päckchen ihre Nummern.",
      ],
    },
    {
      id: "redeal",
      title: "Umlegen, bis es sich wiederholt",
      blocks: [
        "Umlegen darfst du erst, wenn gar kein Zug mehr bleibt. Die Päckchen werden dann eingesammelt und ungemischt wieder zu je vier Karten verteilt: zuerst die Karten des letzten Päckchens, von der untersten zur obersten, dann die des vorletzten und so fort. Das letzte neue Päckchen kann kleiner ausfallen.",
        {
          figure: "redeal",
          caption:
            "Vor und nach dem Umlegen. Mit den drei markierten Karten aus Päckchen 12 beginnt jetzt Päckchen 1, und die Lücke bei 8 ist geschlossen.",
        },
        "Du darfst beliebig oft umlegen; jedes Mal zählt als Zug. Entstehen dabei aber genau die Päckchen vom Anfang oder von einem früheren Umlegen, würde sich die Partie im Kreis drehen, und sie ist verloren.",
      ],
    },
    {
      id: "next-cards",
      title: "Behalte die vier nächsten Karten im Blick",
      blocks: [
        "Zu jeder Zeit passen nur vier Karten auf die Ablagen. Suche jede davon, sieh nach, was auf ihr liegt, und dann, wohin diese Karten könnten.",
        {
          figure: "nextCards",
          caption:
            "Gesucht sind die vier Zweien. Pik und Herz liegen frei, die Kreuz-Zwei liegt unter einem König, die Karo-Zwei unter drei Karten.",
        },
      ],
    },
    {
      id: "comparing",
      title: "Erst vergleichen, dann ziehen",
      blocks: [
        "Weil du alles siehst, kannst du jede Möglichkeit im Kopf durchspielen. Ein Zug, der eine Karte für die Ablage befreit, ist besser als einer, der nur anlegt. Jede angelegte Karte muss später noch einmal bewegt werden, und hätte sie gleich auf die Ablage gekonnt, war der Zug verschenkt.",
        {
          figure: "wastedMove",
          caption:
            "Die Pik-Drei kann auf ihre Ablage oder auf die Pik-Vier. Beide Karten landen so oder so auf der Ablage, aber der Umweg braucht drei Züge statt zwei.",
        },
      ],
    },
    {
      id: "after-a-redeal",
      title: "Schau nach dem Umlegen neu hin",
      blocks: [
        "Das Umlegen teilt die Karten an anderen Stellen. Gruppen können zerfallen, und vergrabene Karten kommen nach oben. Vergiss den alten Plan und gehe die obersten Karten noch einmal durch, erst für die Ablagen, dann zum Anlegen.",
      ],
    },
    {
      id: "choices",
      title: "Was deine Entscheidungen ändern",
      blocks: [
        "Ob du gewinnst, ändern sie nicht. Kein Zug verhindert einen anderen, und vor dem Umlegen müssen alle gemacht sein, also führt jede Reihenfolge zu denselben Päckchen. Allein die Verteilung entscheidet, und unser Löser kann sicher sagen, wie:",
        { record: true },
        "Die Spiele des Tages und die nummerierten stammen aus den lösbaren Verteilungen. In deiner Hand liegt die Zahl der Züge. Das Ziel ist die kleinste, mit der sich das Spiel gewinnen lässt: Du kannst es erreichen, aber nie unterbieten. Erreichst du es ohne Hilfe, gibt es drei Sterne, für jeden anderen Sieg ohne Hilfe zwei und mit Hilfe einen. Ein Tipp zeigt einen Zug auf einem kürzesten Weg von deiner Stellung aus. Schwer heißt ein Spiel, dessen Ziel schwer zu erreichen ist.",
      ],
    },
  ],
};
