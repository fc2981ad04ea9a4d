import type { GameName } from "../../engine/index.js";

interface Guide {
  games: Record<GameName, { rules: string[]; tips: string[] }>;
  controls: string[];
  keys: [keys: string, action: string][];
}

const en: Guide = {
  games: {
    spider: {
      rules: [
        "Build eight runs from King down to Ace, each in one suit. A finished run leaves its column by itself.",
        "A card goes on any card that is one rank higher, or into an empty column. Nothing goes on an Ace.",
        "Cards move together only if they are of one suit and fall by one.",
        "The stock deals a card to every column, but not while one is empty.",
        "You start with 500 points. Each move costs 1, and each finished run earns 100. Par is the length of our solver’s win.",
      ],
      tips: [
        "Build in suit where you can: a mixed pair cannot move together.",
        "Early on, turning up hidden cards matters more than tidy columns.",
        "An empty column is for sorting. Leave a single card there only if it was in the way of something important.",
        "Make every useful move before you deal.",
        "Begin with one suit, and add more once you win most games.",
      ],
    },
    paeckchen: {
      rules: [
        "Build each foundation from its Ace up to the King, with the top cards of the twelve packets. The next card for each is tinted gold.",
        "A card, or a run of one suit, goes on the next higher card of that suit. An empty packet takes nothing.",
        "When no move is left, redeal: the packets are gathered and dealt in fours again, unshuffled. You lose if a layout comes round a second time.",
        "The deal alone decides whether you win. What you decide is how many moves it takes, and par is the fewest possible.",
      ],
      tips: [
        "Keep an eye on each foundation’s next card, and on what covers it.",
        "A card that goes straight to its foundation costs one move; one that visits another packet first costs two.",
        "Prefer a move that frees a foundation card to one that only builds, and gather a run before you move it.",
        "After a redeal, look at all the top cards afresh.",
      ],
    },
  },
  controls: [
    "Tap a card to make its best move, or drag it where you want it.",
    "To choose without dragging, hold a card for a moment or tap below its pile. Then tap where it should go.",
    "Tap a covered card to spread a crowded pile around it.",
  ],
  keys: [
    ["← →, Home, End", "Go to a pile, the stock or a foundation"],
    ["1 … 9, 0", "Go to pile 1 to 10"],
    ["Enter, Space", "Take the pile’s run, or put it down here"],
    ["↑ ↓", "Take more cards, or fewer"],
    ["M", "Make the pile’s best move"],
    ["F", "Move the top card to its foundation"],
    ["D, R", "Deal or redeal"],
    ["U, Z", "Undo"],
    ["Y", "Redo"],
    ["H", "Hint"],
    ["Esc", "Put the cards back, or close"],
    ["?", "This page"],
  ],
};

const de: Guide = {
  games: {
    spider: {
      rules: [
        "Baue acht Folgen vom König bis zum Ass, jede in einer Farbe. Eine fertige Folge verlässt ihre Spalte von selbst.",
        "Eine Karte passt auf jede nächsthöhere und in eine leere Spalte. Auf ein Ass passt nichts.",
        "Mehrere Karten ziehen nur zusammen, wenn sie eine Farbe haben und lückenlos absteigen.",
        "Der Talon gibt auf jede Spalte eine Karte, aber nicht, solange eine leer ist.",
        "Du beginnst mit 500 Punkten. Jeder Zug kostet 1, jede fertige Folge bringt 100. Par ist die Zugzahl unseres Lösers.",
      ],
      tips: [
        "Baue möglichst in einer Farbe: Ein gemischtes Paar zieht nicht zusammen.",
        "Am Anfang ist Aufdecken wichtiger als Ordnung.",
        "Eine leere Spalte ist zum Sortieren da. Parke dort nur dann eine einzelne Karte, wenn sie Wichtiges blockiert.",
        "Mach jeden nützlichen Zug, bevor du gibst.",
        "Fang mit einer Farbe an und nimm mehr dazu, wenn du meistens gewinnst.",
      ],
    },
    paeckchen: {
      rules: [
        "Baue jede Ablage vom Ass bis zum König auf, mit den obersten Karten der zwölf Päckchen. Die jeweils nächste Karte ist golden getönt.",
        "Eine Karte oder eine Folge einer Farbe passt auf die nächsthöhere Karte dieser Farbe. Ein leeres Päckchen nimmt nichts auf.",
        "Geht kein Zug mehr, wird umgelegt: Die Päckchen werden eingesammelt und ungemischt zu je vier Karten ausgelegt. Liegen sie wie schon einmal, ist das Spiel verloren.",
        "Ob du gewinnst, steht mit dem Geben fest. Du entscheidest, wie viele Züge es braucht, und Par ist die kleinste mögliche Zahl.",
      ],
      tips: [
        "Behalte die nächste Karte jeder Ablage im Blick, und was auf ihr liegt.",
        "Direkt auf die Ablage kostet eine Karte einen Zug, über ein anderes Päckchen zwei.",
        "Lege lieber eine Karte für die Ablage frei, als nur anzubauen, und sammle eine Folge, bevor du sie bewegst.",
        "Sieh dir nach dem Umlegen alle obersten Karten neu an.",
      ],
    },
  },
  controls: [
    "Tippe auf eine Karte für ihren besten Zug, oder zieh sie an ihr Ziel.",
    "Ohne Ziehen wählst du so: Halte eine Karte kurz gedrückt oder tippe unter ihren Stapel, dann tippe auf das Ziel.",
    "Tippe auf eine bedeckte Karte, um einen engen Stapel dort aufzufächern.",
  ],
  keys: [
    ["← →, Pos1, Ende", "Zu Stapel, Talon oder Ablage gehen"],
    ["1 … 9, 0", "Zu Stapel 1 bis 10 gehen"],
    ["Enter, Leertaste", "Die Folge nehmen oder hier ablegen"],
    ["↑ ↓", "Mehr oder weniger Karten nehmen"],
    ["M", "Den besten Zug des Stapels machen"],
    ["F", "Die oberste Karte auf die Ablage legen"],
    ["D, R", "Geben oder umlegen"],
    ["U, Z", "Zug zurück"],
    ["Y", "Zug wiederholen"],
    ["H", "Tipp"],
    ["Esc", "Karten zurücklegen oder schließen"],
    ["?", "Diese Seite"],
  ],
};

export const GUIDES = { en, de };
