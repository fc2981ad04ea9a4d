/** Why a move of Klondike is hinted. */
export const klondike = {
  klondikeHelp: {
    // Each of these continues "It" or "The plan".
    emptiesColumn: (column: number) => `empties column ${column}, where a King can go`,
    toFoundation: (card: string) => `sends the ${card} to its foundation`,
    intoPlay: (card: string) => `brings the ${card} into play`,
    makesPlace: (card: string) => `makes a place for the ${card}`,
    withinReach: (card: string) => `lets the ${card} come to the top of the waste`,

    nothingToPlay: "No single move turns up a card, sends one up or plays from the waste.",
    lookFirst: "See more of the stock before you choose among the other moves.",
  },
};
