import { VARIANT_NAMES } from "../engine/index.js";
import { plural } from "./plural.js";

const counted: ReturnType<typeof plural> = (count, forms) => plural("en")(count, forms);
const moves = (count: number): string => counted(count, { one: "# move", other: "# moves" });

export const site = {
  /** For numbers and dates. */
  locale: "en-GB",
  languageName: "English",
  variants: VARIANT_NAMES,
  games: { spider: "Spider", paeckchen: "Päckchen" },
  suits: { "spider-1": "1 suit", "spider-2": "2 suits", "spider-4": "4 suits", paeckchen: "face up" },
  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" },
  statuses: { winnable: "Proven", unwinnable: "Cannot be won", unchecked: "Not checked" },
  par: (par: number) => `Par ${par}`,

  frame: {
    skip: "Skip to the content",
    menu: "Site",
    today: "Today",
    calendar: "Calendar",
    library: "Deals",
    guides: "Guides",
    builder: "Embed",
    game: "Game",
    api: "API reference",
    privacy: "No account, no cookies, no ads. Your streaks belong to a key that stays in this browser.",
    needsScript: "The card table needs JavaScript.",
    copy: "Copy",
    copied: "Copied",
    copyFailed: "Selected: copy it yourself",
  },

  today: {
    title: "Today’s deals",
    description:
      "A new Spider and Päckchen deal every day, proven to be winnable. Free, and with no account.",
    lead: "The same cards for everyone. How close can you get to par?",
    streak: "Streak",
    won: "Won today",
    more: "More to do",
    cards: {
      calendar: ["Missed a day?", "Every past deal stays in the calendar, with your wins marked."],
      library: ["One more game", "Numbered deals from easy to hard, each with a par to aim for."],
      guides: ["Win more often", "The rules and the habits that matter, shown on real positions."],
      builder: ["A table for your site", "Choose a game and its colours, then paste two lines."],
    },
  },

  calendar: {
    title: "Calendar",
    description: (variant: string) => `Every daily ${variant} deal so far, ready to play.`,
    lead: "Play any day again. Only a win on its own day adds to a streak.",
    months: "Months",
    earlier: "Previous month",
    later: "Next month",
    empty: "There are no deals in this month.",
    wonOnTime: "Won on the day",
    wonLater: "Won later",
  },

  library: {
    title: (variant: string) => `All ${variant} deals`,
    count: (count: number) => counted(count, { one: "# deal", other: "# deals" }),
    lead: "Par is the length of the solver’s win, and that win is the proof that a deal can be won.",
    difficulty: "Difficulty",
    any: "All",
    pages: "Deal numbers",
    number: "Deal number",
    go: "Play",
    random: "Random deal",
    empty: "No deal on this page matches.",
  },

  deal: {
    numbered: (number: number) => `Deal ${number}`,
    seeded: (seed: number) => `Seed ${seed}`,
    description: (name: string) => `Play ${name}, and compare your moves with everyone else’s.`,
    neighbours: "Other deals",
    previous: "Previous",
    next: "Next",
    share: "Pass it on",
    copyLink: "Copy link",
    embed: "Embed this deal",
    rules: "How to play",
    yourWin: "Open the page of your win",
  },

  leaderboard: {
    title: "Best wins",
    onTheDay: "Best wins on the day",
    since: "Best wins since",
    empty: "Nobody is ranked yet. The first place is yours to take.",
    players: (count: number) => counted(count, { one: "# player", other: "# players" }),
    rank: "Rank",
    player: "Player",
    moves: "Moves",
    nameless: "Anonymous",
  },

  win: {
    title: (name: string | null, count: number) => `${name ? `${name} won` : "Won"} in ${moves(count)}`,
    description: (deal: string) => `A verified win of ${deal}.`,
    verified: "Verified by replay",
    rank: (rank: number) => `Rank ${rank.toLocaleString("en")}`,
    score: (score: number) => `Score ${score.toLocaleString("en")}`,
    assisted: "With the solver’s help",
    sealed:
      "The replay stays sealed while this daily is open, so that it spoils nothing. Try the deal yourself:",
    play: "Play this deal",
    log: "Move log",
  },

  guide: {
    contents: "On this page",
    play: "Play today’s deal",
    record: "The solver’s record",
    tried: "Tried",
    won: "Won",
    unwinnable: "Unwinnable",
    undecided: "Undecided",
    unavailable: "The figures cannot be loaded just now.",
  },

  builder: {
    title: "Put a table on your site",
    lead: "Set it up, try it, copy the code. It needs no key and sets no cookie.",
    settings: "Settings",
    deal: "Deal",
    deals: {
      daily: "Today’s deal",
      random: "A random deal",
      date: "A date",
      number: "A number",
      seed: "A seed",
    },
    values: { date: "Date", number: "Deal number", seed: "Seed" },
    numberRange: (last: number) => `This game has the deals 1 to ${last}.`,
    notOpenYet: "That day has not begun. The table will say so until it does.",
    incomplete: "Correct the marked setting to get the code.",
    theme: "Theme",
    themes: { auto: "The visitor’s", light: "Light", dark: "Dark" },
    language: "Language",
    automatic: "Automatic",
    colours: "Colours",
    palettes: { standard: "Standard", ocean: "Ocean", wine: "Wine", slate: "Slate", plum: "Plum" },
    parts: { felt: "Felt", back: "Card backs", accent: "Accent" },
    options: "Options",
    switches: {
      "no-picker": "Keep visitors on this deal",
      "no-hints": "No hints",
      "no-leaderboard": "No leaderboard",
      "no-record": "Send no wins",
      "no-storage": "Store nothing on the device",
    },
    preview: "Your table",
    snippets: {
      script: ["Script", "Paste this where the table should be. It fits itself to the space."],
      iframe: ["Iframe", "For sites that remove scripts or unknown tags."],
      csp: [
        "Content Security Policy",
        "If your site has one, it must allow these sources. An iframe needs only the last.",
      ],
      css: ["Stylesheet", "If your policy forbids style attributes, set the colours with this instead."],
    },
  },

  errors: {
    missing: [
      "This card is not in the deck",
      "There is no page at this address. Check the link, or start afresh.",
    ],
    "unknown-variant": ["No such game", "The games are Spider, with one, two or four suits, and Päckchen."],
    "unknown-number": ["No such deal", "The library has no deal with this number."],
    "unknown-seed": ["No such seed", "A seed is a whole number from 0 to 4294967295."],
    "unknown-date": [
      "No deal on that day",
      "Either the date is mistyped, or it is before the first daily deal.",
    ],
    "not-open": ["Not dealt yet", "This day’s cards stay in the box until the day begins."],
    "unknown-win": ["No such win", "The link may be incomplete, or the win has been erased."],
    unavailable: ["Back in a moment", "This page cannot be loaded just now. Please try again shortly."],
    home: "Play today’s deals",
  },
};

export type SiteText = typeof site;
