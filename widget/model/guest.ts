import { GUEST, ownerOf } from "./owners.js";
import type { Store } from "./store.js";
import { readWin } from "./wins.js";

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
