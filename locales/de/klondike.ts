import type * as en from "../en.js";

export const klondike: typeof en.klondike = {
  klondikeHelp: {
    emptiesColumn: (column) => `leert Spalte ${column} für einen König`,
    toFoundation: (card) => `bringt ${card} auf die Ablage`,
    intoPlay: (card) => `bringt ${card} ins Spiel`,
    makesPlace: (card) => `schafft einen Platz für ${card}`,
    withinReach: (card) => `macht ${card} im Talon erreichbar`,

    nothingToPlay: "Kein einzelner Zug deckt eine Karte auf, legt eine ab oder spielt vom Abwurf.",
    lookFirst: "Sieh dir mehr vom Talon an, bevor du unter den anderen Zügen wählst.",
  },
};
