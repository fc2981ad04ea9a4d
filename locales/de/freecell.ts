import type * as en from "../en.js";

export const freecell: typeof en.freecell = {
  freecellAims: {
    wins: "gewinnt das Spiel",
    emptiesCell: "macht eine Zelle frei",
    buildsRun: (card) => `baut eine Folge auf ${card}`,
    sendsUp: (card) => `bringt ${card} auf die Ablage`,
  },
};
