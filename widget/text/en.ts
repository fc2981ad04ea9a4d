import { type Loss, REASONS, type Reason, VARIANT_NAMES } from "../../engine/index.js";

const RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");
const SUITS = ["spades", "hearts", "diamonds", "clubs"];

/** What the table says before any lazy part has loaded. Each part brings its own words. */
export const en = {
  lang: "en" as "en" | "de",
  variants: VARIANT_NAMES,
  statuses: { winnable: "", unwinnable: "cannot be won", unchecked: "unchecked" },
  assisted: "assisted",
  number: "No.",
  seed: "Seed",
  choose: "Choose a deal",
  moves: "Moves",
  par: "Par",
  score: "Score",
  time: "Time",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  restart: "Restart",
  menu: "Menu",
  redeal: "Redeal",
  next: "next",
  retry: "Try again",
  todaysDeal: "Play today’s deal",
  localDeal: "Play a deal solved here",

  board: "Cards. Arrow keys choose a pile, Enter takes and places, ? lists all keys",
  piles: { spider: "Column", paeckchen: "Packet" },
  foundation: "Foundation",
  finishedRun: "Finished run",
  empty: "empty",
  suits: SUITS,
  card: (rank: number, suit: number) => `${RANKS[rank - 1]} of ${SUITS[suit]}`,
  range: (first: string, last: string) => `${first} down to ${last}`,
  faceDown: (count: number) => `${count} face down`,
  stock: (deals: number) => `Stock, deals left: ${deals}`,
  move: (cards: string, from: string, to: string) => `${cards} from ${from} to ${to}.`,
  selected: (cards: string, places: string) => `${cards} selected. Fits: ${places || "nowhere"}.`,
  turnedUp: (card: string) => `Turned up ${card}.`,
  runFinished: (count: number) => `Run finished: ${count} of 8.`,
  dealt: (tops: string) => `Dealt. On top: ${tops}.`,
  redealt: (count: number) => `Redealt ${count} times, since no move came up.`,
  atMove: (count: number) => `Now at move ${count}.`,
  putBack: "Put back.",

  loading: "Dealing…",
  won: (moves: number) => `You won in ${moves} moves!`,
  recorded: "The server has verified your win.",
  kept: "Your win is kept, and will be sent as soon as possible.",
  olderDeal: "A new daily deal is waiting.",
  warnings: {
    unchecked: "This deal is unchecked: it may not be winnable.",
    unwinnable: "This deal cannot be won.",
  },
  losses: {
    "no-moves": "Lost: no legal move is left.",
    "too-few-cards": "Lost: too few cards remain to fill the columns, so the stock cannot be dealt.",
    "repeated-deal": "Lost: the redeal repeats an earlier one. No order of moves wins this deal.",
  } satisfies Record<Loss, string>,
  refusals: {
    ...(REASONS as Record<Reason, string>),
    "no-place": "There is no place for that card now.",
    "one-at-a-time": "A foundation takes one card at a time.",
    "select-first": "Select a card first.",
  },

  badAttribute: (attribute: string, examples: string) => `${attribute} is not valid. It takes: ${examples}.`,
  noApi: "The table needs an api attribute, or a seed.",
  noSuchDeal: (deal: string | number) => `The server has no deal “${deal}”, or not yet.`,
  unreachable: "The server cannot be reached.",
  unavailable: (status: number) => `The server gives no deal just now (${status}).`,
  partMissing: "This part could not be loaded. Try again, or reload the page. Your game is kept.",
};

export type Text = typeof en;
export type Refusal = keyof Text["refusals"];
