import { plural } from "./plural.js";

const count = /* @__PURE__ */ plural("en");
const moves = (n: number): string => count(n, { one: "# move", other: "# moves" });
const list = (parts: string[]): string => new Intl.ListFormat("en-GB").format(parts);

/** Hints and the review. */
export const help = {
  hintCosts: "A hint marks this deal as assisted: a win counts for your streak, with one star and no rank.",
  showHint: "Show the hint",
  alwaysShowHints: "Show it, and stop asking",
  thinking: "Looking for a win…",
  lookingBack: "Looking for where you could still win…",
  cancel: "Cancel",

  hintIs: "Hint:",
  planStep: (step: number, steps: number) => `Plan, move ${step} of ${steps}:`,
  stockHints: { deal: "Deal from the stock.", redeal: "Redeal." },
  moveDoes: (aims: string[]) => `It ${list(aims)}.`,
  planDoes: (aims: string[]) => `The plan ${list(aims)}.`,
  /** Each continues "It" or "The plan". */
  aims: {
    completesRun: "completes a run",
    turnsUp: (column: number) => `turns up a card in column ${column}`,
    emptiesColumn: (column: number) => `empties column ${column}`,
    joinsSuit: "joins a suit",
    sorts: (column: number) => `sorts through empty column ${column}`,
    fillsColumns: "leaves no column empty, so that the stock can be dealt",
    tidies: "tidies before the deal",
    prepares: "prepares later moves",
    toFoundation: "is the next card of its suit",
    frees: (card: string) => `frees the ${card} for its foundation`,
    dueAnyway: "has to be made before the redeal anyway",
    uncovers: (card: string) => `uncovers the ${card}`,
  },
  dealAsLastResort: "No single move turns up a card or joins a suit.",
  dealAnyway: "It is better here than the moves that are left.",
  nothingElse: "No other move is left.",
  bases: {
    sight: "",
    "hidden-cards": "This uses the hidden cards: no win was found after the choice that looks best.",
    unproven: "Unproven: it looks best, but the solver found no win from here.",
  },
  shortest: (n: number) => `Fewest moves left: ${n}.`,
  playIt: "Play it",
  playPlan: "Play the plan",

  yes: "Yes, you can still win.",
  no: "No win is possible from here.",
  noDeal: "This deal cannot be won, whatever the order of moves.",
  notSure: "Not sure: the solver found no win from here, but there may be one.",
  stayed: "You can still win from here.",
  wentBack: (move: number) => `Back at move ${move}, from where you can win.`,
  nowhere: "The solver found no win from any earlier position either.",
  goBack: "Take me back to where I could",
  goBackAssisted: "Take me back (counts as assisted)",

  reviewing: "Reviewing…",
  reviewStopped: "The review was stopped, so there may be more.",
  reviewClean: "Nothing was wasted or missed.",
  reviewTotals: {
    wasted: (n: number) => `${moves(n)} achieved nothing.`,
    missed: (n: number) => count(n, { one: "# chance was missed.", other: "# chances were missed." }),
    overPar: (n: number) => `${moves(n)} went over par.`,
    lost: (move: number) => `Move ${move} lost the game.`,
    undecided: (move: number) => `No win was found after move ${move}.`,
    winnable: "The game can still be won.",
  },
  momentAt: (move: number) => `Move ${move}:`,
  momentSpan: (first: number, last: number) => `Moves ${first} to ${last}:`,
  wastes: {
    circle: "the cards end where they began.",
    detour: "the same cards were moved twice.",
    idle: "it gained nothing, and nothing came of it.",
  },
  couldSave: (n: number) => `${moves(n)} could be saved.`,
  misses: {
    deal: "the deal buried a chance in plain sight.",
    "mixed-build": "a build on another suit, though its own lay open.",
  },
  overPar: (n: number) => `${moves(n)} over par. These cards reach their foundation without it.`,
  lostHere: "the game was lost here.",
  noWinAfter: "no win was found after it, though there may be one.",
  blames: {
    mistake: "A mistake: the cards in sight spoke for another move.",
    "bad-luck": "Bad luck: the cards in sight gave no clear warning.",
  },
  better: "Better:",
  keepsWin: "A win is kept by:",
  planFrom: (n: number, first: string) => `${moves(n)}, beginning with: ${first}`,
  neverWinnable: "This deal cannot be won.",
  noWinAtAll: "The solver found no win even from the deal.",
  walkThrough: "Walk through",
  retryHere: "Retry from here",
  playOn: "Play on",
  timeline: "Timeline",
  timelineAt: (move: number, last: number) => `Move ${move} of ${last}`,
  earlierMoment: "Earlier",
  laterMoment: "Later",
  moveBack: "Back",
  moveOn: "Step",
};

export type HelpText = typeof help;
