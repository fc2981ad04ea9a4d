import { klondike as texts } from "../../../locales/en.js";
import { type KlondikeReason, klondike } from "../../../solver/klondike/index.js";
import { nameCard } from "../../games/index.js";
import type { Words } from "../game-help.js";
import { helpFor } from "../index.js";
import { sayAims } from "../words.js";

export default helpFor({
  solver: klondike,
  texts,
  sayWhy(words, reasons, moveCount) {
    const [first] = reasons;
    const { klondikeHelp } = words;
    if (first.kind === "draws")
      return first.isLastResort ? klondikeHelp.nothingToPlay : klondikeHelp.lookFirst;
    const aims = reasons.flatMap((reason) => (reason.kind === "draws" ? [] : nameAim(words, reason)));
    return sayAims(words, aims, moveCount);
  },
});

function nameAim(words: Words & typeof texts, reason: Exclude<KlondikeReason, { kind: "draws" }>): string {
  const { aims, klondikeHelp } = words;
  switch (reason.kind) {
    case "turns-up":
      return aims.turnsUp(reason.column + 1);
    case "empties-column":
      return klondikeHelp.emptiesColumn(reason.column + 1);
    case "to-foundation":
      return klondikeHelp.toFoundation(nameCard(words, reason.card));
    case "into-play":
      return klondikeHelp.intoPlay(nameCard(words, reason.card));
    case "makes-place":
      return klondikeHelp.makesPlace(nameCard(words, reason.card));
    case "brings-within-reach":
      return klondikeHelp.withinReach(nameCard(words, reason.card));
  }
}
