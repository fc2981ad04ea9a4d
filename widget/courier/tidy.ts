import { waitingKeys } from "../state/outbox.js";
import type { Store } from "../state/store.js";

/** Answered wins outlast their games, or opening an old game would send its win again. */
const LIMITS = [
  ["game:", 200],
  ["table:", 50],
  ["win:", 400],
] as const;

/** Removes the oldest records, since the storage is the host site's too. A win that waits is never removed. */
export function tidy(store: Store): void {
  const waiting = waitingKeys(store, "win:");
  for (const [start, limit] of LIMITS) {
    const records = store.keys(start).map((key) => ({ key, savedAt: store.read(key).savedAt ?? 0 }));
    const surplus = records.sort((a, b) => b.savedAt - a.savedAt).slice(limit);
    for (const { key } of surplus) if (!waiting.includes(key)) store.remove(key);
  }
}
