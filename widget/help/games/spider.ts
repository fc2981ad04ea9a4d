import { type Game, suitOf } from "../../../engine/index.js";
import { spider } from "../../../solver/spider/index.js";
import type { SpiderReason } from "../../../solver/spider/reasons.js";
import { nameCard } from "../../games/index.js";
import type { Words } from "../game-help.js";
import { helpFor } from "../index.js";
import { sayAims } from "../words.js";

type Deals = Extract<SpiderReason, { kind: "deals" }>;

export default helpFor({
  solver: spider,
  // Hosts know Spider's texts by the keys of the general ones.
  texts: {},
  sayWhy(words, reasons, moveCount, game) {
    const [first] = reasons;
    if (first.kind === "deals") return sayWhyToDeal(words, first, game);
    const aims = reasons.flatMap((reason) => (reason.kind === "deals" ? [] : nameAim(words, reason)));
    return sayAims(words, aims, moveCount);
  },
});

function sayWhyToDeal(words: Words, { isLastResort, wouldEmpty }: Deals, { rules }: Game): string {
  if (!isLastResort) return wouldEmpty ? words.dealOrEmpty : words.dealAnyway;
  return rules.deck.some((card) => suitOf(card) > 0) ? words.dealAsLastResort : words.dealInOneSuit;
}

function nameAim(words: Words, reason: Exclude<SpiderReason, Deals>): string {
  const { aims } = words;
  switch (reason.kind) {
    case "completes-run":
      return aims.completesRun;
    case "turns-up":
      return aims.turnsUp(reason.column + 1);
    case "empties-column":
      return aims.emptiesColumn(reason.column + 1);
    case "builds-run":
      return aims.buildsRun;
    case "joins-suit":
      return aims.joinsSuit;
    case "uncovers":
      return aims.unblocks(nameCard(words, reason.card));
    case "sorts":
      return aims.sorts(reason.column + 1);
    case "fills-columns":
      return aims.fillsColumns;
    case "tidies":
      return aims.tidies;
  }
}
