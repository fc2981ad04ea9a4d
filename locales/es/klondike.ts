import type * as en from "../en.js";

export const klondike: typeof en.klondike = {
  klondikeHelp: {
    emptiesColumn: (column) => `vacía la columna ${column}, donde puede ir un rey`,
    toFoundation: (card) => `sube una carta a su base (${card})`,
    intoPlay: (card) => `pone una carta en juego (${card})`,
    makesPlace: (card) => `hace sitio para otra (${card})`,
    withinReach: (card) => `deja otra al alcance en el mazo (${card})`,

    nothingToPlay: "Ninguna jugada, por sí sola, descubre una carta, sube una o juega la del descarte.",
    lookFirst: "Mira más cartas del mazo antes de elegir entre las otras jugadas.",
  },
};
