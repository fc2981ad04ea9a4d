export const freecell = {
  /** Each continues "It" or "The plan". */
  freecellAims: {
    wins: "wins the game",
    emptiesCell: "empties a cell",
    buildsRun: (card: string) => `builds a run on the ${card}`,
    sendsUp: (card: string) => `puts the ${card} on its foundation`,
  },
};
