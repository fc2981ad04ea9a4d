import type * as en from "../en.js";

export const klondike: typeof en.klondike = {
  klondikeHelp: {
    emptiesColumn: (column) => `vide la colonne ${column}, où peut aller un roi`,
    toFoundation: (card) => `monte une carte sur sa fondation (${card})`,
    intoPlay: (card) => `met une carte en jeu (${card})`,
    makesPlace: (card) => `prépare une place pour une autre (${card})`,
    withinReach: (card) => `en rend une autre accessible dans la pioche (${card})`,

    nothingToPlay: "Aucun coup, à lui seul, ne retourne une carte, n’en monte une ou ne joue la défausse.",
    lookFirst: "Regardez d’abord la suite de la pioche, avant de choisir parmi les autres coups.",
  },
};
