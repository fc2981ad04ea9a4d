import type * as en from "../en.js";
import { count } from "./counts.js";

const RANKS = "Ass 2 3 4 5 6 7 8 9 10 Bube Dame König".split(" ");

const SUITS = ["Pik", "Herz", "Karo", "Kreuz"];

export const board: typeof en.board = {
  cardLetters: "ABDK",
  board: "Karten. Pfeiltasten wählen den Stapel, Enter nimmt und legt, ? zeigt alle Tasten",
  piles: { spider: "Spalte", paeckchen: "Päckchen", klondike: "Spalte", freecell: "Spalte" },
  foundation: "Ablage",
  finishedRun: "Fertige Folge",
  redeal: "Umlegen",
  next: "jetzt",
  empty: "leer",
  suits: SUITS,
  fullScreen: "Vollbild",
  close: "Schließen",
  dismiss: "Hinweis schließen",
  marks: { played: "gespielt", better: "besser" },
  lesson: {
    title: "So wird gespielt",
    next: "Nächste Regel",
    done: "Verstanden",
    skip: "Einführung überspringen",
    foundations:
      "Baue jede Farbe auf der Ablage vom Ass bis zum König auf. Tippe eine Karte an oder ziehe sie.",
    alternating:
      "In den Spalten passt Rot auf Schwarz und umgekehrt, absteigend: eine rote 6 auf eine schwarze 7.",
    drawOne: "Tippe auf den Talon, um eine Karte zu ziehen. Du darfst ihn beliebig oft durchgehen.",
    drawThree:
      "Tippe auf den Talon, um drei Karten zu ziehen, und spiele die oberste. Das geht beliebig oft.",
    kings:
      "Eine Folge zieht als Ganzes, die Karte darunter wird aufgedeckt. In eine leere Spalte darf nur ein König.",
    cells: "Jede Zelle nimmt eine beliebige Karte auf, bis du einen Platz für sie hast.",
    room: "In eine leere Spalte darf jede Karte. Je mehr Zellen und Spalten frei sind, desto längere Folgen ziehen.",
    anySuit: "Eine Karte passt auf jede nächsthöhere: eine 6 auf eine 7. Tippe eine Karte an oder ziehe sie.",
    fullRuns:
      "Eine Folge einer Farbe zieht als Ganzes. Von König bis Ass verlässt sie den Tisch. Acht davon gewinnen.",
    dealRow: "Tippe auf den Talon, um jeder Spalte eine Karte zu geben. Dabei darf keine Spalte leer sein.",
    ownSuit:
      "Eine Karte oder Folge passt auf die nächsthöhere ihrer Farbe. Ein leeres Päckchen nimmt nichts auf.",
    gather: "Geht kein Zug mehr, legst du um: Die Päckchen werden eingesammelt und zu je vier neu gelegt.",
  },
  card: (rank, suit) => `${SUITS[suit]} ${RANKS[rank - 1]}`,
  faceDown: (cards) => `${cards} verdeckt`,
  stock: (deals) => `Talon, noch ${deals}-mal geben`,
  waste: "Abwurf",
  cell: "Zelle",
  turnOver: "Abwurf umdrehen",
  cardsInStock: (cards) => `Talon, übrige Karten: ${cards}`,
  liesOn: (top, under) => `${top}, darunter ${under}`,
  atMove: (move) => `Jetzt bei Zug ${move}.`,
};

export const moveWords: typeof en.moveWords = {
  range: (first, last) => `${first} bis ${last}`,
  selected: (cards, places) => `${cards} gewählt. Passt: ${places || "nirgends"}.`,
  partFits: (places) => `Ein Teil der Folge passt: ${places}.`,
  putBack: "Zurückgelegt.",
  move: (cards, from, to) => `${cards} von ${from} auf ${to}.`,
  turnedUp: (card) => `${card} aufgedeckt.`,
  runFinished: (runs) => `Folge fertig: ${runs} von 8.`,
  dealt: (tops) => `Gegeben. Oben: ${tops}.`,
  onlyRedeal: "Jetzt geht nur noch Umlegen.",
  undone: (what) => `Zurückgenommen: ${what}`,
  undoneDeal: "das Geben vom Talon.",
  undoneRedeals: (redeals) => count(redeals, { one: "das Umlegen.", other: "#-mal Umlegen." }),
  undoneMoves: (moves) => count(moves, { one: "# Zug.", other: "# Züge." }),
  cardsReady: "Die Karten liegen bereit.",
  onTop: (tops) => `Oben: ${tops}.`,
  uncovered: (card) => `${card} liegt jetzt frei.`,
  emptied: (pile) => `${pile} ist leer.`,
  drew: (cards) => `Gezogen: ${cards}.`,
  stockIsOut: "Der Talon ist durch.",
  turnedOver: "Der Abwurf ist wieder der Talon.",
  moreMoves: (moves) => count(moves, { one: "Dann # weiterer Zug.", other: "Dann # weitere Züge." }),
  undoneDraw: "das Ziehen vom Talon.",
  nothingInStock: "Ein ganzer Durchgang durch den Talon hat keine spielbare Karte gebracht.",
  roomFor: (cards, cells, columns) =>
    `Dorthin ${count(cards, { one: "kann jetzt nur # Karte", other: "können jetzt nur # Karten" })} ziehen, bei ${count(cells, { one: "# freien Zelle", other: "# freien Zellen" })} und ${count(columns, { one: "# übrigen leeren Spalte", other: "# übrigen leeren Spalten" })}. Jede Zelle bringt eine Karte mehr, jede Spalte verdoppelt die Zahl.`,
  targetExplained: (target) =>
    `Das Ziel sind ${target} Züge: So viele braucht ein guter Spieler hier. Ein Sieg im Ziel bringt drei Sterne, mit mehr Zügen zwei und mit Hilfe einen.`,
  refusals: {
    "game-over": "Das Spiel ist schon zu Ende.",
    "log-full": "Ein Spiel hat höchstens 5.000 Züge.",
    "wrong-game": "Diesen Zug gibt es hier nicht.",
    "no-such-pile": "Diesen Stapel gibt es nicht.",
    "empty-pile": "Dieser Stapel ist leer.",
    "same-pile": "Die Karten liegen schon dort.",
    "wrong-count": "So viele Karten lassen sich nicht bewegen.",
    "not-a-run": "Nur offene Karten einer Farbe in absteigender Folge ziehen zusammen.",
    "wrong-rank": "Eine Karte passt nur auf die nächsthöhere.",
    "onto-ace": "Auf ein Ass passt keine Karte.",
    "empty-column": "Solange eine Spalte leer ist, wird nicht gegeben.",
    "empty-stock": "Der Talon ist leer.",
    "wrong-suit": "Eine Karte passt nur auf die eigene Farbe.",
    "empty-packet": "Ein leeres Päckchen nimmt keine Karten.",
    "not-next": "Diese Karte ist noch nicht an der Reihe.",
    "moves-remain": "Umgelegt wird erst, wenn es keinen Zug mehr gibt.",
    "not-alternating":
      "Nur offene Karten, die absteigend zwischen Rot und Schwarz wechseln, ziehen zusammen.",
    "wrong-colour": "Rot passt auf Schwarz, Schwarz auf Rot.",
    "king-only": "In eine leere Spalte darf nur ein König.",
    "stock-remains": "Der Abwurf wird erst umgedreht, wenn der Talon leer ist.",
    "cell-taken": "In eine Zelle passt nur eine Karte.",
    "too-many-cards": "Für so viele Karten sind zu wenige Zellen und Spalten frei.",
    "top-card-only": "Von diesem Stapel zieht nur die oberste Karte.",
    "no-place": "Diese Karte passt gerade nirgends.",
    "one-at-a-time": "Die Ablage nimmt Karten nur einzeln.",
    "select-first": "Wähle zuerst eine Karte.",
  },
};
