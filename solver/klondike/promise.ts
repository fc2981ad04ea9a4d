import { above, kindOf } from "./cards.js";
import { cardIn, type Step, type Table, UP } from "./table.js";

/** How good a step looks at a glance: best are those that turn up a card, and then those that lead to one. */
export function promiseOf(table: Table, step: Step): number {
  const card = cardIn(step);
  if (table.isBase(card)) {
    const hidden = table.hiddenUnder(card);
    return (hidden > 0 || step & UP ? 100 : 50) + hidden * 2 + (step & UP ? 1 : 0);
  }
  if (!table.isInTalon(card)) return step & UP ? 70 : 0;
  const late = table.deal.places[card] >> 1;
  if (step & UP) return 40 + late;
  return (above(table.basesA | table.basesB) & kindOf(card) ? 75 : 20) + late;
}
