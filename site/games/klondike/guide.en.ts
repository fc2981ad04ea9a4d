import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const en: Guide<keyof typeof figures> = {
  title: "How to play Klondike",
  lead: "This is the game that most people simply call solitaire. Uncover the hidden cards, and bring all four suits home from Ace to King.",
  sections: [
    {
      id: "layout",
      title: "The table",
      blocks: [
        "Klondike uses one deck. Twenty-eight cards start in seven columns, with one card in the first and seven in the last. Only the top card of each is face up, so 21 are hidden. The other 24 are the stock.",
        {
          figure: "opening",
          caption:
            "The start of a game: the stock and the place for its waste at the top left, four empty foundations at the right, and seven columns below.",
        },
      ],
    },
    {
      id: "rules",
      title: "The rules",
      blocks: [
        {
          list: [
            "Build each foundation in one suit, from the Ace up to the King. You win when all four are complete.",
            "In the columns, a card goes on one that is a rank higher and of the other colour.",
            "Cards that lie in such an order are a run. You can move a run, or its top part, as one.",
            "An empty column takes only a King, or a run that begins with one.",
            "A hidden card turns over as soon as nothing covers it.",
            "The top card of a foundation may come back down to a column.",
          ],
        },
        { figure: "colours", caption: "The black Six fits on the red Seven, but not on the black one." },
      ],
    },
    {
      id: "stock",
      title: "Draw one or draw three",
      blocks: [
        "Press the stock to turn cards onto the waste, whose top card can go to a column or a foundation. When the stock is empty, press again, and the waste becomes the stock in the same order. You may do that as often as you like, but every press counts as a move.",
        "In draw one, each pass offers you every card. In draw three, it offers only every third, until you take one: then the card beneath is free, and on the next pass all later cards fall into new threes. Start with draw one.",
        {
          figure: "drawThree",
          caption:
            "Three cards are drawn, and only the Ten of spades can be played. Once it lies on the Jack, the Ace of hearts is free.",
        },
      ],
    },
    {
      id: "hidden-cards",
      title: "Turn up hidden cards first",
      blocks: [
        "The stock will come round again, so its cards can wait. The 21 hidden cards are what can lose you the game. Prefer a move that turns one up, and when two would, dig where more are hidden.",
        {
          figure: "deeperColumn",
          caption:
            "Either black Five fits on the Six. The Five of clubs is the better one to move: five cards are hidden under it, and only one under the other.",
        },
      ],
    },
    {
      id: "kings",
      title: "Empty a column for a King",
      blocks: [
        "An empty column is worth nothing until a King goes there, so do not spend moves on clearing one unless a King is waiting. If you have two, choose the one that covers hidden cards, or whose Queen you can already see.",
        {
          figure: "kingsOnly",
          caption: "The King may move to the empty column, which turns up a card. The Six may not.",
        },
      ],
    },
    {
      id: "foundations",
      title: "Do not hurry to the foundations",
      blocks: [
        "A card on a foundation can hold nothing. If you send both red Fives up, a black Four has nowhere to go. A card is safe to send if it is an Ace or a Two, or if both cards of the other colour that could lie on it are up already.",
        "The table sends such cards up for you, unless you turn that off in its menu. In draw three it leaves those on the waste to you, since taking one changes the next pass.",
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
      title: "Can every deal be won?",
      blocks: [
        "No. Even with every card in sight, about one shuffle in ten is lost from the start in draw one, and nearly one in five in draw three. Without peeking, many more slip away. This is how our programs have done on random shuffles:",
        { record: true },
        "Daily and numbered deals are chosen from those that the solver has won, and that our coach could win without peeking. If you are stuck, there is a way: take some moves back, and try the other choice.",
      ],
    },
  ],
};
