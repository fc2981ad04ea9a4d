// What a guest has goes to the first player that they become. It is moved, so nothing is left for a second.
import { DAY, isOpen } from "../../engine/calendar.js";
import { mergeRecords } from "./merge.js";
import { GUEST, idOf, ownedKey, ownerOf } from "./owners.js";
import { readOwnPlayer } from "./secrets.js";
import type { Store } from "./store.js";
import { isWaiting, type QueuedWin, readWin, readWins, winsOf } from "./wins.js";

/** Changes whenever games are taken away on purpose, so that tables in other tabs let go of them too. */
export const REMOVAL_KEY = "removal";

/** Whom the guest's things go to. For the guest themselves, that is their wins under secrets that have given way. */
export interface Heir {
  id: string;
  secret: string | null;
}

export const guestKeys = (store: Store, start: string): string[] =>
  store.keys(start).filter((key) => ownerOf(key) === GUEST);

export function hasAnythingFor({ id, secret }: Heir, store: Store): boolean {
  if (id !== GUEST) return guestKeys(store, "").some((key) => /^(game|table|win):/.test(key));
  return guestKeys(store, "win:").some((key) => (readWin(store, key)?.player ?? secret) !== secret);
}

export function handOver({ id, secret }: Heir, store: Store, tabStore: Store, api?: string): void {
  if (api) {
    sortUnownedWins(store, api);
    handOverWins(store, api, id, secret);
  }
  if (id === GUEST) return;
  for (const each of [store, tabStore]) {
    for (const key of [...guestKeys(each, "game:"), ...guestKeys(each, "table:")]) move(each, key, id);
  }
  store.write(REMOVAL_KEY, {});
}

function move(store: Store, key: string, owner: string, text = store.storage.get(key) ?? ""): void {
  const newKey = ownedKey(key, owner);
  const theirs = store.storage.get(newKey);
  store.storage.set(newKey, theirs === null ? text : mergeRecords(newKey, text, theirs));
  store.storage.remove(key);
}

/** A daily that has closed cannot count for anybody else, and older wins are the earlier secret's history. */
function canMove({ win }: QueuedWin, now: number): boolean {
  if (!win) return true;
  return win.date ? isOpen(win.date, now) : now - Date.parse(win.recordedAt) < 2 * DAY;
}

/** The win as it is to be sent under another secret. The server then withdraws the earlier one's copy. */
function readdressed(queued: QueuedWin, owner: string, secret: string | null, now: number): QueuedWin {
  const { submission, player, heldBy, refusal } = queued;
  if (refusal || !canMove(queued, now)) return { ...queued, owner, player: undefined };
  const formerPlayer = submission.formerPlayer ?? player;
  return { submission: { ...submission, formerPlayer }, owner, player: secret ?? undefined, heldBy };
}

/** Moves the guest's wins. For the guest themselves, that is those made under a secret that has since given way. */
function handOverWins(store: Store, api: string, owner: string, secret: string | null): void {
  const now = store.clock.now();
  for (const [key, queued] of readWins(store, winsOf(api))) {
    if (ownerOf(key) !== GUEST) continue;
    const moved = readdressed(queued, owner, queued.heldBy ? null : secret, now);
    if (owner !== GUEST) move(store, key, owner, JSON.stringify({ ...moved, savedAt: now }));
    else if (secret && queued.player && queued.player !== secret) store.write(key, moved);
  }
}

/** The oldest records keep all wins under the guest's keys. Those with another's secret get their owner's. */
function sortUnownedWins(store: Store, api: string): void {
  const own = readOwnPlayer(store, api);
  const guestSecret = own?.isEntered ? own.before : own?.secret;
  for (const [key, queued] of readWins(store, winsOf(api))) {
    if (queued.owner !== undefined || !queued.player || queued.player === guestSecret) continue;
    const owner = idOf(queued.player);
    const player = isWaiting(queued) ? queued.player : undefined;
    move(store, key, owner, JSON.stringify({ ...queued, owner, player }));
  }
}
