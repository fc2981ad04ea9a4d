import type * as en from "../en.js";

export const freecell: typeof en.freecell = {
  freecellAims: {
    wins: "gana la partida",
    emptiesCell: "vacía una celda",
    buildsRun: (card) => `forma una escalera (sobre ${card})`,
    sendsUp: (card) => `sube una carta a su base (${card})`,
  },
};
