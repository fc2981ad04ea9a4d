import type * as en from "../en.js";
import { count, moves } from "./counts.js";

const RANKS = "As 2 3 4 5 6 7 8 9 10 Valet Dame Roi".split(" ");

const SUITS = ["pique", "cœur", "carreau", "trèfle"];

export const board: typeof en.board = {
  cardLetters: "AVDR",
  board: "Cartes. Les flèches choisissent la pile, Entrée prend et pose, ? liste les touches",
  piles: { spider: "Colonne", paeckchen: "Paquet" },
  foundation: "Fondation",
  finishedRun: "Suite complète",
  redeal: "Redonne",
  next: "puis",
  empty: "vide",
  suits: SUITS,
  fullScreen: "Plein écran",
  close: "Fermer",
  dismiss: "Fermer ce message",
  card: (rank, suit) => `${RANKS[rank - 1]} de ${SUITS[suit]}`,
  faceDown: (cards) => `${cards} face cachée`,
  stock: (deals) => `Pioche, encore ${deals} fois`,
  atMove: (move) => `Vous êtes au coup ${move}.`,
};

export const moveWords: typeof en.moveWords = {
  range: (first, last) => `${first} à ${last}`,
  selected: (cards, places) => `Sélection : ${cards}. Peut aller : ${places || "nulle part"}.`,
  partFits: (places) => `Une partie de la suite peut aller : ${places}.`,
  putBack: "Sélection annulée.",
  move: (cards, from, to) => `${cards}, ${from} vers ${to}.`,
  turnedUp: (card) => `Carte retournée : ${card}.`,
  runFinished: (runs) => `Suite complète : ${runs} sur 8.`,
  dealt: (tops) => `Cartes distribuées. Sur le dessus : ${tops}.`,
  onlyRedeal: "Il ne reste plus qu’à redonner.",
  undone: (what) => `Annulé : ${what}`,
  undoneDeal: "la distribution de la pioche.",
  undoneRedeals: (redeals) => count(redeals, { one: "la redonne.", other: "# redonnes." }),
  undoneMoves: (n) => `${moves(n)}.`,
  refusals: {
    "game-over": "La partie est déjà terminée.",
    "log-full": "Une partie compte au plus 5 000 coups.",
    "wrong-game": "Ce coup n’existe pas dans ce jeu.",
    "no-such-pile": "Aucune pile ne porte ce numéro.",
    "empty-pile": "Cette pile est vide.",
    "same-pile": "Les cartes sont déjà sur cette pile.",
    "wrong-count": "Un coup déplace au moins une carte, et pas plus que la pile n’en contient.",
    "not-a-run": "Seules des cartes visibles de même couleur, en ordre décroissant, se déplacent ensemble.",
    "wrong-rank": "Une carte ne se pose que sur la valeur juste au-dessus.",
    "onto-ace": "Rien ne se pose sur un As.",
    "empty-column": "Impossible de distribuer tant qu’une colonne est vide.",
    "empty-stock": "La pioche est vide.",
    "wrong-suit": "Une carte ne se pose que sur sa propre couleur.",
    "empty-packet": "Un paquet vide n’accepte aucune carte.",
    "not-next": "Ce n’est pas la carte qu’attend sa fondation.",
    "moves-remain": "On ne redonne que lorsqu’il ne reste aucun coup.",
    "no-place": "Cette carte ne peut aller nulle part pour l’instant.",
    "one-at-a-time": "Une fondation ne prend qu’une carte à la fois.",
    "select-first": "Sélectionnez d’abord une carte.",
  },
};
