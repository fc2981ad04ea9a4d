import { REASONS, type Reason } from "../../engine/index.js";
import { count } from "./counts.js";

const RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");

const SUITS = ["spades", "hearts", "diamonds", "clubs"];

/** The names of cards and piles. */
export const board = {
  /** On the Ace, Jack, Queen and King. widget/art/glyphs.ts draws A, B, D, J, K, Q, R, S and V. */
  cardLetters: "AJQK",
  board: "Cards. Arrow keys choose a pile, Enter takes and places, ? lists all keys",
  piles: { spider: "Column", paeckchen: "Packet", klondike: "Column", freecell: "Column" },
  foundation: "Foundation",
  finishedRun: "Finished run",
  redeal: "Redeal",
  next: "next",
  empty: "empty",
  suits: SUITS,
  fullScreen: "Full screen",
  close: "Close",
  dismiss: "Close this notice",
  marks: { played: "played", better: "better" },
  lesson: {
    title: "How to play",
    next: "Next rule",
    done: "Got it",
    skip: "Skip the lesson",
    foundations: "Build each suit up from Ace to King on the foundations. Tap a card to move it, or drag it.",
    alternating:
      "In the columns, a card goes on the next higher one of the other colour: a red 6 on a black 7.",
    drawOne: "Tap the stock to draw a card. You may go through it as often as you like.",
    drawThree:
      "Tap the stock to draw three cards, and play the top one. You may go through it again and again.",
    kings: "A run moves as one, and the card under it turns up. Only a King may start an empty column.",
    cells: "Each cell holds any one card, until you have a place for it.",
    room: "An empty column takes any card. The more cells and columns are free, the longer the run that can move.",
    anySuit: "A card goes on any card that is one higher: a 6 on a 7. Tap a card to move it, or drag it.",
    fullRuns:
      "A run of one suit moves as one. Complete from King to Ace, it leaves the table. Eight of them win.",
    dealRow: "Tap the stock to deal a card to every column. No column may be empty then.",
    ownSuit: "A card or a run goes on the next higher card of its own suit. An empty packet takes nothing.",
    gather: "When no move is left, redeal: the packets are gathered and dealt again in fours.",
  },
  card: (rank: number, suit: number) => `${RANKS[rank - 1]} of ${SUITS[suit]}`,
  faceDown: (cards: number) => `${cards} face down`,
  stock: (deals: number) => `Stock, deals left: ${deals}`,
  waste: "Waste",
  cell: "Cell",
  turnOver: "Turn the waste over",
  cardsInStock: (cards: number) => `Stock, cards left: ${cards}`,
  liesOn: (top: string, under: string) => `${top}, on ${under}`,
  atMove: (move: number) => `Now at move ${move}.`,
};

/** What is said of a move as it is begun, made or refused. */
export const moveWords = {
  range: (first: string, last: string) => `${first} down to ${last}`,
  selected: (cards: string, places: string) => `${cards} selected. Fits: ${places || "nowhere"}.`,
  partFits: (places: string) => `Part of the run fits: ${places}.`,
  putBack: "Put back.",
  move: (cards: string, from: string, to: string) => `${cards} from ${from} to ${to}.`,
  turnedUp: (card: string) => `Turned up ${card}.`,
  runFinished: (runs: number) => `Run finished: ${runs} of 8.`,
  dealt: (tops: string) => `Dealt. On top: ${tops}.`,
  onlyRedeal: "No move is left but to redeal.",
  undone: (what: string) => `Undone: ${what}`,
  undoneDeal: "the deal from the stock.",
  undoneRedeals: (redeals: number) => count(redeals, { one: "the redeal.", other: "# redeals." }),
  undoneMoves: (moves: number) => count(moves, { one: "# move.", other: "# moves." }),
  cardsReady: "The cards are ready.",
  onTop: (tops: string) => `On top: ${tops}.`,
  uncovered: (card: string) => `Uncovered ${card}.`,
  emptied: (pile: string) => `${pile} is empty.`,
  drew: (cards: string) => `Drew ${cards}.`,
  stockIsOut: "That was the last of the stock.",
  turnedOver: "The waste is the stock again.",
  moreMoves: (moves: number) => count(moves, { one: "Then # more move.", other: "Then # more moves." }),
  undoneDraw: "the draw from the stock.",
  nothingInStock: "A whole pass through the stock brought no card that can be played.",
  roomFor: (cards: number, cells: number, columns: number) =>
    `Only ${count(cards, { one: "# card", other: "# cards" })} can move there now, with ${count(cells, { one: "# free cell", other: "# free cells" })} and ${count(columns, { one: "# spare column", other: "# spare columns" })}. Each cell adds one card, and each column doubles the number.`,
  targetExplained: (target: number) =>
    `The target, ${target} moves, is what a good player needs for this deal. Win within it for three stars, above it for two, or with help for one.`,
  refusals: /* @__PURE__ */ Object.assign(
    {
      "no-place": "There is no place for that card now.",
      "one-at-a-time": "A foundation takes one card at a time.",
      "top-card-only": "Only the top card of this pile can move.",
      "select-first": "Select a card first.",
    },
    REASONS as Record<Reason, string>,
  ),
};

export type BoardText = typeof board;

export type MoveWords = typeof moveWords;
