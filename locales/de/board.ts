import type * as en from "../en.js";
import { count } from "./counts.js";

const RANKS = "Ass 2 3 4 5 6 7 8 9 10 Bube Dame König".split(" ");

const SUITS = ["Pik", "Herz", "Karo", "Kreuz"];

export const board: typeof en.board = {
  cardLetters: "ABDK",
  board: "Karten. Pfeiltasten wählen den Stapel, Enter nimmt und legt, ? zeigt alle Tasten",
  piles: { spider: "Spalte", paeckchen: "Päckchen" },
  foundation: "Ablage",
  finishedRun: "Fertige Folge",
  redeal: "Umlegen",
  next: "jetzt",
  empty: "leer",
  suits: SUITS,
  fullScreen: "Vollbild",
  close: "Schließen",
  dismiss: "Hinweis schließen",
  card: (rank, suit) => `${SUITS[suit]} ${RANKS[rank - 1]}`,
  faceDown: (cards) => `${cards} verdeckt`,
  stock: (deals) => `Talon, noch ${deals}-mal geben`,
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
    "no-place": "Diese Karte passt gerade nirgends.",
    "one-at-a-time": "Die Ablage nimmt Karten nur einzeln.",
    "select-first": "Wähle zuerst eine Karte.",
  },
};
