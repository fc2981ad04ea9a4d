import type { Table } from "./table.js";
import type { Action } from "./view/state.js";

const WINNABLE_DEAL = { en: "Play a winnable deal", de: "Lösbares Spiel geben" };

/** What a player can do about a game that is not to be won from here. */
export function waysOn(table: Table): Action[] {
  const { text, variant } = table;
  const restart = { label: text.restart, run: () => table.restart() };
  if (!table.game?.rules.decidedByDeal) return [{ label: text.undo, run: () => table.undo() }, restart];
  if (table.host.noPicker) return [restart];
  return [{ label: WINNABLE_DEAL[text.lang], run: () => table.dealer.pick({ variant, deal: "random" }) }];
}
