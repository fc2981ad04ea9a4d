// Passes one player's things on the device to another. They are moved, so nothing is left for a third.
import { DAY, isOpen } from "../../engine/calendar.js";
import { mergeRecords } from "./merge.js";
import { idOf, ownedKey, ownerOf } from "./owners.js";
import { readOwnPlayer } from "./secrets.js";
import type { Store } from "./store.js";
import { isWaiting, type QueuedWin, readWins, winsOf } from "./wins.js";

/** Changes whenever games are taken away on purpose, so that tables in other tabs let go of them too. */
export const REMOVAL_KEY = "removal";

export interface Holder {
  id: string;
  secret: string | null;
}

export const keysOf = (store: Store, owner: string, start = ""): string[] =>
  store.keys(start).filter((key) => ownerOf(key) === owner);

/** A daily that has closed cannot count for anybody else, and older wins are the earlier secret's history. */
export function canMove({ win, refusal }: QueuedWin, now: number): boolean {
  if (!win) return !refusal;
  return win.date ? isOpen(win.date, now) : now - Date.parse(win.recordedAt) < 2 * DAY;
}

/** Where both are the guest, it passes on the wins that were made under a secret which has since given way. */
export function handOver(from: Holder, to: Holder, store: Store, tabStore: Store, api: string): void {
  if (api) {
    sortUnownedWins(store, api);
    handOverWins(from, to, store, api);
  }
  if (from.id === to.id) return;
  const games = keysOf(store, from.id, "game:");
  for (const key of games) move(store, key, to.id);
  for (const each of [store, tabStore])
    for (const key of keysOf(each, from.id, "table:")) move(each, key, to.id);
  for (const key of keysOf(store, from.id, "totals:")) {
    if (store.storage.get(ownedKey(key, to.id)) === null) move(store, key, to.id);
  }
  if (games.length > 0) store.write(REMOVAL_KEY, {});
}

function move(store: Store, key: string, owner: string, text = store.storage.get(key) ?? ""): void {
  const newKey = ownedKey(key, owner);
  const theirs = store.storage.get(newKey);
  store.storage.set(newKey, theirs === null ? text : mergeRecords(newKey, text, theirs));
  store.storage.remove(key);
}

function handOverWins(from: Holder, to: Holder, store: Store, api: string): void {
  const now = store.clock.now();
  for (const [key, queued] of readWins(store, winsOf(api))) {
    if (ownerOf(key) !== from.id) continue;
    const sender = queued.player ?? from.secret;
    const moved = readdressed(queued, sender, to, now);
    if (to.id !== from.id) move(store, key, to.id, JSON.stringify({ ...moved, savedAt: now }));
    else if (to.secret && queued.player && sender !== to.secret) store.write(key, moved);
  }
}

/** The win as it is to be sent under another secret. The server then withdraws the earlier one's copy. */
function readdressed(queued: QueuedWin, sender: string | null, to: Holder, now: number): QueuedWin {
  const { submission, heldBy } = queued;
  const staysAsItIs = sender === to.secret || !canMove(queued, now);
  if (staysAsItIs) return { ...queued, owner: to.id, player: isWaiting(queued) ? queued.player : undefined };
  const formerPlayer = submission.formerPlayer ?? sender ?? undefined;
  const player = heldBy ? undefined : (to.secret ?? undefined);
  return { submission: { ...submission, formerPlayer }, owner: to.id, player, heldBy };
}

/** The oldest records keep all wins under the guest's keys. Those with another's secret get their owner's. */
function sortUnownedWins(store: Store, api: string): void {
  const own = readOwnPlayer(store, api);
  const guestSecret = own.isEntered ? (own.guest ?? own.former[0]) : own.secret;
  for (const [key, queued] of readWins(store, winsOf(api))) {
    if (queued.owner !== undefined || !queued.player || queued.player === guestSecret) continue;
    const owner = idOf(queued.player);
    const player = isWaiting(queued) ? queued.player : undefined;
    move(store, key, owner, JSON.stringify({ ...queued, owner, player }));
  }
}
