import { VARIANT_NAMES } from "../../engine/index.js";
import { count, moves } from "./counts.js";

/** Around the cards, from the first load. */
export const table = {
  variants: VARIANT_NAMES,
  statuses: { winnable: "", unwinnable: "cannot be won", unchecked: "unchecked" },
  assisted: "assisted",
  standIn: "Stand-in",
  number: "No.",
  seed: "Seed",
  choose: "Choose a deal",
  moves: "Moves",
  target: "Target",
  par: "Par",
  score: "Score",
  time: "Time",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  restart: "Restart",
  menu: "Menu",

  loading: "Dealing…",
  warnings: {
    unchecked: "This deal is unchecked: it may not be winnable.",
    unwinnable: "This deal cannot be won.",
  },
};

/** What must be said even if nothing more can be loaded. It is built in, and its translations come later. */
export const essentials = {
  buttons: (labels: string[]) =>
    `${count(labels.length, { one: "Button", other: "Buttons" })}: ${labels.join(", ")}.`,
  notAllowed: "That move is not allowed.",
  won: (n: number) => `You won in ${moves(n)}!`,
  recorded: "The server has verified your win.",
  kept: "Your win is kept, and will be sent as soon as possible.",
  keptInPage: "Your win has not been sent yet, and lasts only while this page is open.",
  standInNote: "This deal is a stand-in.",
  realDeal: "Play the real deal",
  retry: "Try again",
  localDeal: "Play a deal solved here",
  unreachable: "The server cannot be reached.",
  partMissing: "This part could not be loaded.",
  mayReload: "You can reload the page: your game is kept.",
  lost: "Lost.",
};

/** What the table says of moves, and what it offers. */
export const commentary = {
  sending: "Sending your win…",
  notSent: "This win is not sent to a server.",
  refused: "The server did not take this win:",
  losses: {
    "no-moves": "Lost: no legal move is left.",
    "too-few-cards": "Lost: too few cards remain to fill the columns, so the stock cannot be dealt.",
    "repeated-deal": "Lost: the redeal repeats an earlier one. No order of moves wins this deal.",
  },
  redealt: (times: number) => `Redealt ${times} times, since no move came up.`,
  restarted: "Back at the start. Undo brings the game back.",
  canFinish: "All cards can go to the foundations.",
  finish: "Finish",
  results: "Results",
  review: "Review",
  winnableDeal: "Play a winnable deal",
  notSaved: "This game cannot be saved. It lasts only while this page is open.",
  notSignedIn: "You could not be signed in. Your wins wait until you are.",
  olderDeal: "A new daily deal is waiting.",
  todaysDeal: "Play today’s deal",
  otherCopy: (n: number) => `You have another game of this deal, with ${moves(n)}.`,
  switchCopy: "Switch to the other game",
  savedGame: (game: string) => `You have an unfinished game: ${game}.`,
  resume: "Go on with it",
  guestGames: "Games were played here as a guest. Are they yours?",
  bringGames: "Take over the guest’s games",
  leaveGames: "Leave them",

  badAttribute: (attribute: string, examples: string) => `${attribute} is not valid. It takes: ${examples}.`,
  noApi: "The table needs an api attribute, or a seed.",
  noSuchDeal: (deal: string | number) => `The server has no deal “${deal}”, or not yet.`,
  unavailable: (status: number) => `The server gives no deal just now (${status}).`,
};
