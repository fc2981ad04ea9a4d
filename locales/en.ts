import { VARIANT_NAMES } from "../engine/index.js";
import { plural } from "./plural.js";

export { board, moveWords } from "./board.en.js";
export { help } from "./help.en.js";
export { leagues } from "./leagues.en.js";

const count = /* @__PURE__ */ plural("en");
const moves = (n: number): string => count(n, { one: "# move", other: "# moves" });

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
  sending: "Sending your win…",
  recorded: "The server has verified your win.",
  kept: "Your win is kept, and will be sent as soon as possible.",
  keptInPage: "Your win has not been sent yet, and lasts only while this page is open.",
  notSent: "This win is not sent to a server.",
  refused: "The server did not take this win:",
  standInNote: "This deal is a stand-in.",
  realDeal: "Play the real deal",
  retry: "Try again",
  localDeal: "Play a deal solved here",
  badAttribute: (attribute: string, examples: string) => `${attribute} is not valid. It takes: ${examples}.`,
  noApi: "The table needs an api attribute, or a seed.",
  noSuchDeal: (deal: string | number) => `The server has no deal “${deal}”, or not yet.`,
  unreachable: "The server cannot be reached.",
  unavailable: (status: number) => `The server gives no deal just now (${status}).`,
  partMissing: "This part could not be loaded.",
  mayReload: "If trying again does not help, reload the page: your game is kept.",
  lost: "Lost.",
};

/** What the table says of moves, and what it offers. */
export const commentary = {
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
};

/** The menu, the results and the other panels. */
export const panels = {
  rules: "Rules and tips",
  tips: "Tips",
  controls: "Controls",
  keys: "Keyboard",
  canWin: "Can I still win?",
  takeMeBack: "Take me back to where I could",
  giveUp: "Give up and review",
  helpNote: "Such help marks this deal as assisted: a win counts for your streak, with one star and no rank.",
  fourColour: "Four-colour cards",
  tapSelects: "A tap selects instead of moving",

  game: "Game",
  today: "Today’s deal",
  random: "Random deal",
  dailyOf: "Daily deal of",
  dealNumber: "Deal number",
  play: "Play",
  unfinishedGames: "Unfinished games",
  moveCount: moves,

  youWon: "You won!",
  stars: (stars: number) => `${stars} of 3 stars`,
  withinTarget: (target: number) => `You reached the target of ${moves(target)}.`,
  nextStar: (target: number) => `The third star is for ${moves(target)} or fewer.`,
  unranked: "An assisted win has one star and no rank.",
  parNote: (par: number) => `Par is ${par}: the solver, seeing every card.`,
  betterThan: (percent: number) => `Fewer moves than ${percent}% of the other players.`,
  rank: "Rank",
  streak: "Streak",
  tooLate: "This daily had closed, so the win does not count for your streak.",
  capReached: "The server has had all that it can take today.",
  winRemoved: "This win has been removed from the server.",
  name: "Your name (optional)",
  save: "Save",
  saving: "Saving…",
  saved: "Saved.",
  nameProblems: {
    "invalid-name": "That name cannot be used. A name has 1 to 24 visible characters.",
    "name-removed": "The operator has removed that name. Choose another.",
    "name-blocked": "That name is not allowed here. Choose another.",
    "name-fixed": "Your name comes from your account on this site.",
    "player-barred": "The operator has barred this player.",
    "cap-reached": "The server takes no more names until midnight UTC.",
    "rate-limited": "Too many requests have come from here. Try again in a minute.",
  },
  serverFailed: "The server could not do that just now.",
  share: "Share",
  shareText: "Text to share",
  copied: "Copied.",
  copyYourself: "Select the text to copy it.",
  shared: (n: number) => `Won in ${moves(n)}`,
  anotherDeal: "Another deal",
  myReplay: "Watch my game",
  solverReplay: "Watch the solver",
  laterGo: "After the review or the solver’s game, another go at this deal counts as assisted.",
  solverLater: "The solver’s line is shown once this daily has closed.",
  solverNone: "The server has no line for this deal.",

  leaderboard: "Open board",
  boardNote: "Fewest moves first. Anyone may enter, programs too.",
  onTheDay: "On the day",
  sinceThen: "Since then",
  playerColumn: "Player",
  anonymous: "Anonymous",
  you: "You",
  nobody: "Nobody has a ranked win here yet.",
  players: (n: number) => count(n, { one: "# player", other: "# players" }),
  spread: (bars: string) => `Players by their moves: ${bars}.`,
  fetching: "Loading…",

  player: "Your player",
  playerNote:
    "This secret holds your name and your streaks. Enter it on another site or device to go on there.",
  noPlayer:
    "You get a secret with your first win. If you have one from another site or device, enter it here.",
  secret: "Secret",
  copy: "Copy",
  otherSecret: "Use another secret",
  check: "Check",
  secretOf: (name: string, wins: number) =>
    `This secret belongs to ${name}, with ${count(wins, { one: "# win", other: "# wins" })}.`,
  namelessPlayer: "a player without a name",
  unusedSecret: "Nobody has won with this secret. Check that it is complete.",
  uncheckedSecret: "The server cannot say whose secret this is just now.",
  useSecret: "Use this secret",
  secretInPage: "This secret is in use, but only while this page is open.",
  oldSecret: "The one before",
  keepOldSecret: "Copy the one before if you may want its streaks back.",
  badSecret: "A secret has 22 to 128 letters, digits, hyphens or underscores.",

  replay: "Replay",
  run: "Play",
  back: "Back",
  forward: "Step",
  pause: "Pause",
  position: "Move",

  gameGuides: {
    spider: {
      rules: [
        "Build eight runs from King down to Ace, each in one suit. A finished run leaves its column by itself.",
        "A card goes on any card that is one rank higher, or into an empty column. Nothing goes on an Ace.",
        "Cards move together only if they are of one suit and fall by one.",
        "The stock deals a card to every column, but not while one is empty.",
        "You start with 500 points. Each move costs 1, and each finished run earns 100. The target is what good play takes without seeing the hidden cards.",
      ],
      tips: [
        "Build in suit where you can: a mixed pair cannot move together.",
        "Early on, turning up hidden cards matters more than tidy columns.",
        "An empty column is for sorting. Leave a single card there only if it was in the way of something important.",
        "Make every useful move before you deal.",
        "Begin with one suit, and add more once you win most games.",
      ],
    },
    paeckchen: {
      rules: [
        "Build each foundation from its Ace up to the King, with the top cards of the twelve packets. The next card for each is tinted gold.",
        "A card, or a run of one suit, goes on the next higher card of that suit. An empty packet takes nothing.",
        "When no move is left, redeal: the packets are gathered and dealt in fours again, unshuffled. You lose if a layout comes round a second time.",
        "The deal alone decides whether you win. What you decide is how many moves it takes, and the target is the fewest possible.",
      ],
      tips: [
        "Keep an eye on each foundation’s next card, and on what covers it.",
        "A card that goes straight to its foundation costs one move; one that visits another packet first costs two.",
        "Prefer a move that frees a foundation card to one that only builds, and gather a run before you move it.",
        "After a redeal, look at all the top cards afresh.",
      ],
    },
  },
  controlsGuide: [
    "Tap a card to make its best move, or drag it where you want it.",
    "To choose without dragging, hold a card for a moment or tap below its pile. Then tap where it should go.",
    "Tap a covered card to spread a crowded pile around it.",
  ],
  keysGuide: [
    ["← →, Home, End", "Go to a pile, the stock or a foundation"],
    ["1 … 9, 0", "Go to pile 1 to 10"],
    ["Enter, Space", "Take the pile’s run, or put it down here"],
    ["↑ ↓", "Take more cards, or fewer"],
    ["M", "Make the pile’s best move"],
    ["F", "Move the top card to its foundation"],
    ["D, R", "Deal or redeal"],
    ["Ctrl+Z, U, Z", "Undo"],
    ["Ctrl+Y, Ctrl+Shift+Z, Y", "Redo"],
    ["H", "Hint"],
    ["Esc", "Put the cards back, or close"],
    ["?", "This page"],
  ],
};
