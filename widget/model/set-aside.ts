// Games that gave way to the one on the table when two records met.
import type { DealSummary } from "../../client/index.js";
import { asDeal, isSameDeal } from "../device/deals.js";
import { readSavedGame } from "../device/saved-games.js";
import { asLine, othersOf, type Save, saveKey } from "../device/saves.js";
import type { TableModel } from "./table-model.js";

/** An unfinished game that this table would have come back to, had the visitor not begun another. */
export function displacedDeal({ bookmarks, current, account }: TableModel): DealSummary | null {
  const deal = asDeal(bookmarks.read().displaced);
  if (!deal || isSameDeal(deal, current?.deal)) return null;
  return readSavedGame(account.store, saveKey(deal, account.player.id))?.result === "unfinished"
    ? deal
    : null;
}

/** Goes on with the next of this deal's other copies, and keeps the present one in its place. */
export function switchCopy(model: TableModel): void {
  model.sync();
  const { current, account } = model;
  if (!current) return;
  const key = saveKey(current.deal, current.owner);
  const save = account.store.read<Save>(key);
  const [next, ...rest] = othersOf(save);
  if (next)
    account.store.write(key, { ...save, ...next, result: undefined, others: [...rest, asLine(save)] });
  model.sync();
}
