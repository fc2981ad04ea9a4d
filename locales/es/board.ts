import type * as en from "../en.js";
import { count, moves } from "./counts.js";

const RANKS = "As 2 3 4 5 6 7 8 9 10 Sota Dama Rey".split(" ");

const SUITS = ["picas", "corazones", "diamantes", "tréboles"];

export const board: typeof en.board = {
  cardLetters: "ASDR",
  board: "Cartas. Las flechas eligen la pila, Intro toma y coloca, ? muestra las teclas",
  piles: { spider: "Columna", paeckchen: "Montón" },
  foundation: "Base de",
  finishedRun: "Escalera completa",
  redeal: "Recoger",
  next: "toca",
  empty: "sin cartas",
  suits: SUITS,
  fullScreen: "Pantalla completa",
  close: "Cerrar",
  dismiss: "Cerrar este aviso",
  card: (rank, suit) => `${RANKS[rank - 1]} de ${SUITS[suit]}`,
  faceDown: (cards) => `${cards} boca abajo`,
  stock: (deals) => `Mazo, tandas restantes: ${deals}`,
  atMove: (move) => `Estás en la jugada ${move}.`,
};

export const moveWords: typeof en.moveWords = {
  range: (first, last) => `${first} hasta ${last}`,
  selected: (cards, places) => `Selección: ${cards}. Puede ir a: ${places || "ningún sitio"}.`,
  partFits: (places) => `Parte de la escalera puede ir a: ${places}.`,
  putBack: "Selección anulada.",
  move: (cards, from, to) => `${cards}, de ${from} a ${to}.`,
  turnedUp: (card) => `Se descubre: ${card}.`,
  runFinished: (runs) => `Escalera completa: ${runs} de 8.`,
  dealt: (tops) => `Tanda repartida. Arriba: ${tops}.`,
  onlyRedeal: "Solo queda recoger.",
  undone: (what) => `Deshecho: ${what}`,
  undoneDeal: "la tanda del mazo.",
  undoneRedeals: (redeals) => count(redeals, { one: "la recogida.", other: "# recogidas." }),
  undoneMoves: (n) => `${moves(n)}.`,
  refusals: {
    "game-over": "La partida ya ha terminado.",
    "log-full": "Una partida admite 5000 jugadas como máximo.",
    "wrong-game": "Esa jugada no existe en este juego.",
    "no-such-pile": "No hay ninguna pila con ese número.",
    "empty-pile": "Esa pila no tiene cartas.",
    "same-pile": "Las cartas ya están en esa pila.",
    "wrong-count": "Una jugada mueve al menos una carta, y no más de las que tiene la pila.",
    "not-a-run": "Solo se mueven juntas las cartas boca arriba de un mismo palo y en orden descendente.",
    "wrong-rank": "Una carta solo va sobre otra del valor inmediatamente superior.",
    "onto-ace": "Sobre un as no va nada.",
    "empty-column": "No se puede repartir mientras haya una columna vacía.",
    "empty-stock": "No quedan cartas en el mazo.",
    "wrong-suit": "Una carta solo va sobre otra de su palo.",
    "empty-packet": "Un montón vacío no admite cartas.",
    "not-next": "Esa no es la carta que espera su base.",
    "moves-remain": "Solo se puede recoger cuando no quedan jugadas.",
    "no-place": "Ahora no hay sitio para esa carta.",
    "one-at-a-time": "Las cartas suben a la base de una en una.",
    "select-first": "Selecciona primero una carta.",
  },
};
