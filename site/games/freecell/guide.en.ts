import type { Guide } from "../game.js";
import type { figures } from "./figures.js";

export const en: Guide<keyof typeof figures> = {
  title: "How to play FreeCell",
  lead: "Every card lies face up, and almost every deal can be won. You have four spare places to work with, and the rest is planning.",
  sections: [
    {
      id: "layout",
      title: "The table",
      blocks: [
        "One deck is dealt face up into eight columns: seven cards in each of the first four, six in the others. Above them are four free cells and four foundations, all empty. There is no stock.",
        {
          figure: "opening",
          caption:
            "Game 1, with the cells at the top left and the foundations at the right. Begin every game by finding the four Aces.",
        },
      ],
    },
    {
      id: "rules",
      title: "The rules",
      blocks: [
        {
          list: [
            "Build each foundation in one suit, from the Ace up to the King. A card there never comes back, and you win when all four are complete.",
            "In the columns, a card goes on one that is a rank higher and of the other colour.",
            "A cell holds any one card, which can leave for a column or its foundation.",
            "An empty column takes any card or run.",
          ],
        },
        "The game is lost when no move is left. The table sends a card to its foundation for you once nothing could need it, unless you turn that off in its menu.",
      ],
    },
    {
      id: "runs",
      title: "How many cards can move",
      blocks: [
        "A run of alternating colours moves in one go, and counts as one move, if there is room to carry it over card by card. You can move one card more than you have empty cells. Each empty column doubles that, except the one that you are moving to. So two empty cells and an empty column carry six cards.",
        {
          figure: "longRun",
          caption:
            "With one cell empty, only two cards can move, so the run of three cannot reach the Six. Once the Jack has left its cell for the Queen, it can.",
        },
      ],
    },
    {
      id: "low-cards",
      title: "Dig out the low cards",
      blocks: [
        "Before your first move, find the Aces and Twos, and count what lies on them. Start where a few moves free the most. Cards that go to a foundation leave the table for good, and every one makes the rest easier.",
        {
          figure: "digging",
          caption:
            "Two cards wait in the cells, and both black Aces go up. The Two of clubs follows them, so the whole plan has cost one cell.",
        },
      ],
    },
    {
      id: "cells",
      title: "Keep the cells empty",
      blocks: [
        "Each card in a cell shortens the runs that you can move. Before you put one there, know how it will get out again. Kings are the worst guests: they can leave only for an empty column, or at the very end.",
      ],
    },
    {
      id: "empty-columns",
      title: "Win an empty column",
      blocks: [
        "An empty column is worth more than a cell, since it holds a whole run and doubles your room. Look for a short column whose cards all have somewhere to go. When you fill it for good, start with a high card, so that a long run can grow on it.",
      ],
    },
    {
      id: "numbers",
      title: "The game numbers",
      blocks: [
        "Our deals have the classic numbers: deal 617 here is the game 617 that you may know from elsewhere. Type any number under Deals. Those in the library have a target and a difficulty, and the others simply play. Daily deals have numbers above a million.",
      ],
    },
    {
      id: "stars",
      title: "Targets and stars",
      blocks: [
        "Nothing is hidden, but nobody sees thirty moves ahead. So a deal’s target is what a good player takes who looks a few moves ahead and may take some back. Win unaided within the target for three stars, or beyond it for two. A win with the solver’s help earns one. Undo costs nothing.",
      ],
    },
    {
      id: "winnable",
      title: "Can every deal be won?",
      blocks: [
        "Very nearly. Of the first million games only eight cannot be won, the first of them 11982, and the table tells you so before you start one. This is our solver’s record on the library’s deals:",
        { record: true },
        "So a lost game nearly always had a move that lost it. The review looks for that move, and lets you try again from there.",
      ],
    },
  ],
};
