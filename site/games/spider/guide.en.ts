import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const en: Guide<keyof typeof figures> = {
  title: "How to play Spider",
  lead: "Sort two shuffled decks into eight runs from King down to Ace. The rules take two minutes, and five habits do most of the rest.",
  sections: [
    {
      id: "layout",
      title: "The table",
      blocks: [
        "Spider uses 104 cards, in one, two or four suits. Fifty-four start in ten columns: six cards in each of the first four, five in the others. You see only the top card of each column, so 44 are hidden. The remaining 50 wait in the stock, enough for five deals of ten.",
        {
          figure: "opening",
          caption:
            "The start of a two-suit game: the stock at the top left, eight places for finished runs beside it, and ten columns below.",
        },
      ],
    },
    {
      id: "rules",
      title: "The rules",
      blocks: [
        {
          list: [
            "Put a card on any card that is one rank higher, whatever its suit. Nothing can go on an Ace.",
            "Cards of one suit that fall step by step are a run. You can move a run, or its top part, as one.",
            "An empty column takes any card or run.",
            "A hidden card turns over as soon as nothing covers it.",
            "Dealing from the stock adds one face-up card to every column.",
          ],
        },
        "You win when all eight runs are complete. You lose when no move is left, or when the columns hold fewer than ten cards and there is still stock, because it can then never be dealt.",
        "The score starts at 500. Each move and each deal costs a point, and each finished run earns 100. Leaderboards count only your moves, and moves that you undo do not count.",
      ],
    },
    {
      id: "finished-runs",
      title: "Where finished runs go",
      blocks: [
        "Once a column ends in thirteen face-up cards of one suit, from King to Ace, they leave by themselves for the row at the top of the table (or at its side, on a wide screen). That costs no move, and they stay there.",
        {
          figure: "finishedRun",
          caption:
            "The run from Eight to Ace joins the run from King to Nine. All thirteen cards go to the top row, and column 5 is free.",
        },
      ],
    },
    {
      id: "stock",
      title: "Why the stock refuses",
      blocks: [
        "The stock deals only when every column has a card. If it will not deal, look for an empty column and move something into it. Choose the card that hurts least there, since it is about to be covered.",
        { figure: "stockRefuses", caption: "Column 6 is empty, so the stock cannot be dealt yet." },
      ],
    },
    {
      id: "same-suit",
      title: "Build in suit when you can",
      blocks: [
        "Any suit may go on any other, but only cards of one suit travel together. Given the choice, build on the matching suit.",
        {
          figure: "sameSuit",
          caption: "The Five of hearts fits on either Six. On the Six of hearts it becomes part of a run.",
        },
        "A mixed pair looks tidy, yet it pins the card underneath until you find another home for the one on top.",
        {
          figure: "mixedPair",
          caption:
            "The Six and Five of hearts can move to the Seven together. The Six of spades, under a Five of hearts, cannot.",
        },
      ],
    },
    {
      id: "hidden-cards",
      title: "Turn up hidden cards first",
      blocks: [
        "Early on, the 44 hidden cards matter more than neat columns. Each one you turn up may give you another move, and brings its column closer to being empty. So accept a mixed build if it uncovers a card, and when two moves both would, dig in the column with fewer cards hidden.",
      ],
    },
    {
      id: "empty-columns",
      title: "Use empty columns for sorting",
      blocks: [
        "An empty column is a free hand: it holds one run while you move what lay under it. Look for sequences that join suits and leave the column empty again at the end.",
        {
          figure: "sorting",
          caption:
            "The Ten and Nine of hearts wait in column 5, the Jack of spades joins its Queen, and the hearts come back. A hidden card is up, and column 5 is still empty.",
        },
        "Leave a lone card there only if it was blocking something important, such as a hidden card or the missing piece of a long run. Be most careful with Kings, which can only move to another empty column.",
      ],
    },
    {
      id: "before-dealing",
      title: "Deal last",
      blocks: [
        "A deal drops a card on every column and usually buries all that you have built. Before you ask for one, make every move that still does some good: turn up what you can, join the runs that can be joined, and move cards from a foreign suit to their own.",
      ],
    },
    {
      id: "suits",
      title: "Start with one suit",
      blocks: [
        "With one suit every build is a run, so you can learn to dig and to use empty columns without anything getting pinned. Move on to two suits once you win most of your games, and to four when the same is true of two.",
      ],
    },
    {
      id: "stars",
      title: "Targets and stars",
      blocks: [
        "Every daily and numbered deal has a target: the moves that good play takes on that deal without seeing the hidden cards. Win unaided within the target for three stars, or beyond it for two. A win with the solver’s help earns one. Undo costs nothing.",
      ],
    },
    {
      id: "winnable",
      title: "Can four suits be won?",
      blocks: [
        "Yes: nearly every deal can be won, but far fewer are won without peeking. We have two players. The solver sees every card and takes back any number of moves. The coach, who gives the hints, sees only what you see. This is how each has done on random shuffles:",
        { record: true },
        "So measure yourself against the coach, and remember that you have Undo. Every daily and numbered deal has a winning game of the solver’s on file. Its length is the deal’s par, which is hard to come near without knowing the hidden cards.",
      ],
    },
  ],
};
