/** Hints and the review. */
export const help = {
  thinking: "Looking for a win…",
  hintIs: "Hint:",
  stockHints: { deal: "Deal from the stock.", redeal: "Redeal." },
  shortest: (moves: number) => `Fewest moves left: ${moves}.`,
  playIt: "Play it",
  yes: "Yes, you can still win.",
  no: "No win is possible from here.",
  noDeal: "This deal cannot be won, whatever the order of moves.",
  notSure: "Not sure: the solver found no win from here, but there may be one.",
  stayed: "You can still win from here.",
  wentBack: (move: number) => `Back at move ${move}, from where you can win.`,
  nowhere: "The solver found no win from any earlier position either.",
  goBack: "Take me back to where I could",
};
