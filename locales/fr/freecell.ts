import type * as en from "../en.js";

export const freecell: typeof en.freecell = {
  freecellAims: {
    wins: "gagne la partie",
    emptiesCell: "libère une cellule",
    buildsRun: (card) => `bâtit une suite (sur ${card})`,
    sendsUp: (card) => `monte une carte sur sa fondation (${card})`,
  },
};
