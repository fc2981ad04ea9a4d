import { type Game, splitMix32 } from "../../engine/index.js";
import { countBits } from "../bits.js";
import { meanOver } from "../mean.js";
import { promiseOf } from "./promise.js";
import { NO_STEP, StepList } from "./steps.js";
import { cardIn, type Step, Table, UP } from "./table.js";

const PLAYERS = 256;
/** How far a whim can outweigh a step's promise. */
const WHIM = 48;

/** How many cards are not up when a casual player is stuck, on average: 0 if every such player wins. */
export function difficulty({ position, rules }: Game): number {
  const root = Table.of(position, rules.cardsPerDeal);
  return meanOver(PLAYERS, (player) => {
    const { upA, upB } = playCasually(root.copy(), splitMix32(player));
    return rules.deck.length - countBits(upA) - countBits(upB);
  });
}

/** Takes whatever step looks good, never looks ahead, and never takes a card down. */
function playCasually(table: Table, random: () => number): Table {
  const list = new StepList();
  for (;;) {
    const { steps, size } = list.fillThriftily(table);
    let best: Step = NO_STEP;
    let bestPromise = -1;
    for (let i = 0; i < size; i++) {
      const card = cardIn(steps[i]);
      if (!(steps[i] & UP) && !table.isBase(card) && !table.isInTalon(card)) continue;
      const promise = promiseOf(table, steps[i]) + (random() % WHIM);
      if (promise > bestPromise) [best, bestPromise] = [steps[i], promise];
    }
    if (best === NO_STEP) return table;
    table.play(best);
  }
}
