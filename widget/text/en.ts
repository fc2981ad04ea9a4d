import { type Loss, VARIANT_NAMES } from "../../engine/index.js";
import { board } from "../../locales/board.en.js";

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
  retry: "Try again",
  todaysDeal: "Play today’s deal",
  localDeal: "Play a deal solved here",

  redealt: (count: number) => `Redealt ${count} times, since no move came up.`,
  ...board,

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

  badAttribute: (attribute: string, examples: string) => `${attribute} is not valid. It takes: ${examples}.`,
  noApi: "The table needs an api attribute, or a seed.",
  noSuchDeal: (deal: string | number) => `The server has no deal “${deal}”, or not yet.`,
  unreachable: "The server cannot be reached.",
  unavailable: (status: number) => `The server gives no deal just now (${status}).`,
  partMissing: "This part could not be loaded. Try again, or reload the page. Your game is kept.",
};

export type Text = typeof en;
