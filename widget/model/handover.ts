// What a guest has goes to the first player that they become. It is moved, so nothing is left for a second.
import { DAY, isOpen } from "../../engine/calendar.js";
import { mergeRecords } from "./merge.js";
import { GUEST, idOf, ownedKey, ownerOf } from "./owners.js";
import { readOwnPlayer } from "./secrets.js";
import type { Store } from "./store.js";
import { isWaiting, type QueuedWin, readWins, winsOf } from "./wins.js";

/** Changes whenever games are taken away on purpose, so that tables in other tabs let go of them too. */
export const REMOVAL_KEY = "removal";

const guestKeys = (store: Store, start: string): string[] =>
  store.keys(start).filter((key) => ownerOf(key) === GUEST);

export const guestHasGames = (store: Store): boolean => guestKeys(store, "game:").length > 0;

function move(store: Store, key: string, owner: string, text = store.storage.get(key) ?? ""): void {
  const newKey = ownedKey(key, owner);
  const theirs = store.storage.get(newKey);
  store.storage.set(newKey, theirs === null ? text : mergeRecords(newKey, text, theirs));
  store.storage.remove(key);
}

/** Moves the guest's games and bookmarks. */
export function handOverGames(store: Store, owner: string): void {
  const games = guestKeys(store, "game:");
  for (const key of [...games, ...guestKeys(store, "table:")]) move(store, key, owner);
  if (games.length > 0) store.write(REMOVAL_KEY, {});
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
export function handOverWins(store: Store, api: string, owner: string, secret: string | null): void {
  const now = store.clock.now();
  for (const [key, queued] of readWins(store, winsOf(api))) {
    if (ownerOf(key) !== GUEST) continue;
    const moved = readdressed(queued, owner, queued.heldBy ? null : secret, now);
    if (owner !== GUEST) move(store, key, owner, JSON.stringify({ ...moved, savedAt: now }));
    else if (secret && queued.player && queued.player !== secret) store.write(key, moved);
  }
}

/** The oldest records keep all wins under the guest's keys. Those with another's secret get their owner's. */
export function sortUnownedWins(store: Store, api: string): void {
  const guestSecret = readOwnPlayer(store, api)?.secret;
  for (const [key, queued] of readWins(store, winsOf(api))) {
    if (queued.owner !== undefined || !queued.player || queued.player === guestSecret) continue;
    const owner = idOf(queued.player);
    const player = isWaiting(queued) ? queued.player : undefined;
    move(store, key, owner, JSON.stringify({ ...queued, owner, player }));
  }
}
