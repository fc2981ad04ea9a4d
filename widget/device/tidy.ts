import type { Result, Variant } from "../../engine/index.js";
import { ownedKey, ownerOf } from "./owners.js";
import { readSavedGame } from "./saved-games.js";
import type { Store } from "./store.js";
import { isWaiting, readWin } from "./wins.js";

/** Answered wins outlast their games, so that an old game can still say what became of it. */
const LIMITS = [
  ["game:", 200],
  ["stars:", 60],
  ["win:", 400],
] as const;

/** How the games ended whose saves are gone. */
export type Totals = Record<Result, number>;

const totalsKey = (variant: Variant, owner: string): string => ownedKey(`totals:${variant}`, owner);

export function readTotals(store: Store, variant: Variant, owner: string): Totals {
  const totals = store.read<Totals>(totalsKey(variant, owner));
  const count = (result: Result): number => (Number.isInteger(totals[result]) ? Number(totals[result]) : 0);
  return { won: count("won"), lost: count("lost"), unfinished: count("unfinished") };
}

/** Removes the oldest records, since the storage is the host site's too. A win that is due to be sent stays. */
export function tidy(store: Store): void {
  const all = store.storage.keys();
  for (const [start, limit] of LIMITS) {
    const keys = all.filter((key) => key.startsWith(start));
    if (keys.length <= limit) continue;
    const records = keys.map((key) => ({ key, savedAt: store.read(key).savedAt ?? 0 }));
    for (const { key } of records.sort((a, b) => b.savedAt - a.savedAt).slice(limit)) {
      const queued = readWin(store, key);
      if (queued && isWaiting(queued) && !queued.heldBy) continue;
      if (start === "game:") count(store, key);
      store.storage.remove(key);
    }
  }
}

function count(store: Store, key: string): void {
  const game = readSavedGame(store, key);
  if (!game) return;
  const { variant } = game.deal;
  const totals = readTotals(store, variant, ownerOf(key));
  totals[game.stars ? "won" : game.result]++;
  store.write(totalsKey(variant, ownerOf(key)), totals);
}
