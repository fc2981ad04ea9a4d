import { freecell as texts } from "../../../locales/en.js";
import { type FreecellReason, freecell } from "../../../solver/freecell/index.js";
import { nameCard } from "../../games/index.js";
import type { Words } from "../game-help.js";
import { helpFor } from "../index.js";
import { sayAims } from "../words.js";

/** A hint lies over the cards, so it gives only the weightiest reasons. */
const MOST_AIMS = 2;

export default helpFor({
  solver: freecell,
  texts,
  sayWhy(words, reasons, moveCount) {
    const aims = reasons.slice(0, MOST_AIMS).map((reason) => nameAim(words, reason));
    return sayAims(words, aims, moveCount);
  },
});

function nameAim(words: Words & typeof texts, reason: FreecellReason): string {
  const { aims, freecellAims } = words;
  switch (reason.kind) {
    case "wins":
      return freecellAims.wins;
    case "frees-card":
      return aims.frees(nameCard(words, reason.card));
    case "empties-column":
      return aims.emptiesColumn(reason.column + 1);
    case "empties-cell":
      return freecellAims.emptiesCell;
    case "builds-run":
      return freecellAims.buildsRun(nameCard(words, reason.onto));
    case "sends-up":
      return freecellAims.sendsUp(nameCard(words, reason.card));
  }
}
