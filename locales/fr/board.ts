import type * as en from "../en.js";
import { count, moves } from "./counts.js";

const RANKS = "As 2 3 4 5 6 7 8 9 10 Valet Dame Roi".split(" ");

const SUITS = ["pique", "cœur", "carreau", "trèfle"];

export const board: typeof en.board = {
  cardLetters: "AVDR",
  board: "Cartes. Les flèches choisissent la pile, Entrée prend et pose, ? liste les touches",
  piles: { spider: "Colonne", paeckchen: "Paquet", klondike: "Colonne", freecell: "Colonne" },
  foundation: "Fondation",
  finishedRun: "Suite complète",
  redeal: "Redonne",
  next: "puis",
  empty: "vide",
  suits: SUITS,
  fullScreen: "Plein écran",
  close: "Fermer",
  dismiss: "Fermer ce message",
  marks: { played: "joué", better: "meilleur" },
  lesson: {
    title: "Comment jouer",
    next: "Règle suivante",
    done: "Compris",
    skip: "Passer la leçon",
    foundations:
      "Montez chaque couleur de l’As au Roi sur les fondations. Touchez une carte ou faites-la glisser.",
    alternating: "Dans les colonnes, on descend en alternant rouge et noir : un 6 rouge sur un 7 noir.",
    drawOne:
      "Touchez la pioche pour tirer une carte. Vous pouvez la parcourir autant de fois que vous voulez.",
    drawThree:
      "Touchez la pioche pour tirer trois cartes, et jouez celle du dessus. Les tours sont illimités.",
    kings:
      "Une suite se déplace d’un bloc, et la carte dessous se retourne. Seul un Roi ouvre une colonne vide.",
    cells: "Chaque cellule garde une carte, n’importe laquelle, le temps de lui trouver une place.",
    room: "Une colonne vide accepte toute carte. Plus il y a de places libres, plus la suite déplacée peut être longue.",
    anySuit: "Une carte va sur toute carte juste au-dessus : un 6 sur un 7. Touchez-la ou faites-la glisser.",
    fullRuns:
      "Une suite d’une couleur se déplace d’un bloc. Complète du Roi à l’As, elle sort. Il en faut huit.",
    dealRow: "Touchez la pioche pour donner une carte à chaque colonne. Aucune ne doit alors être vide.",
    ownSuit:
      "Une carte ou une suite va sur la carte juste au-dessus, de sa couleur. Un paquet vide n’accepte rien.",
    gather: "S’il ne reste aucun coup, redonnez : les paquets sont ramassés et refaits par quatre.",
  },
  card: (rank, suit) => `${RANKS[rank - 1]} de ${SUITS[suit]}`,
  faceDown: (cards) => `${cards} face cachée`,
  stock: (deals) => `Pioche, encore ${deals} fois`,
  waste: "Défausse",
  cell: "Cellule",
  turnOver: "Retourner la défausse",
  cardsInStock: (cards) => `Pioche, cartes restantes : ${cards}`,
  liesOn: (top, under) => `${top}, sur ${under}`,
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
  cardsReady: "Les cartes sont prêtes.",
  onTop: (tops) => `Sur le dessus : ${tops}.`,
  uncovered: (card) => `Carte dégagée : ${card}.`,
  emptied: (pile) => `${pile} : plus de cartes.`,
  drew: (cards) => `Vous piochez : ${cards}.`,
  stockIsOut: "La pioche est épuisée.",
  turnedOver: "La défausse redevient la pioche.",
  moreMoves: (n) => `Puis ${moves(n)} de plus.`,
  undoneDraw: "le tirage dans la pioche.",
  nothingInStock: "Un tour complet de la pioche n’a donné aucune carte jouable.",
  roomFor: (cards, cells, columns) =>
    `Vous ne pouvez y déplacer que ${count(cards, { one: "# carte", other: "# cartes" })}, avec ${count(cells, { one: "# cellule libre", other: "# cellules libres" })} et ${count(columns, { one: "# colonne en réserve", other: "# colonnes en réserve" })}. Chaque cellule ajoute une carte, et chaque colonne double le nombre.`,
  targetExplained: (target) =>
    `L’objectif, ${target} coups, est ce qu’il faut à un bon joueur pour cette donne. Gagner sans le dépasser vaut trois étoiles, au-delà deux, et avec aide une seule.`,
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
    "not-alternating":
      "Seules des cartes visibles, en ordre décroissant et alternant rouge et noir, se déplacent ensemble.",
    "wrong-colour": "Le rouge va sur le noir, et le noir sur le rouge.",
    "king-only": "Une colonne vide n’accepte qu’un Roi.",
    "stock-remains": "On ne retourne la défausse que lorsque la pioche est vide.",
    "cell-taken": "Une cellule ne contient qu’une carte.",
    "too-many-cards": "Il y a trop peu de cellules et de colonnes libres pour déplacer autant de cartes.",
    "top-card-only": "Seule la carte du dessus de cette pile se déplace.",
    "no-place": "Cette carte ne peut aller nulle part pour l’instant.",
    "one-at-a-time": "Une fondation ne prend qu’une carte à la fois.",
    "select-first": "Sélectionnez d’abord une carte.",
  },
};
