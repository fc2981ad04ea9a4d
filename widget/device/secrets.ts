import type { Store, Unchecked } from "./store.js";

/** The device's own player, for one Worker. */
export interface OwnPlayer {
  secret: string;
  /** The visitor entered it. Otherwise the table made it up, and it is the guest's. */
  isEntered?: boolean;
  /** The secret that it replaced. The server keeps only a hash, so nobody else could give it back. */
  before?: string;
}

export const isSecret = (value: unknown): value is string =>
  typeof value === "string" && /^[\w.~-]{22,128}$/.test(value);

export const playerKey = (api: string): string => `player:${api}`;

function asOwnPlayer({ secret, isEntered, before }: Unchecked<OwnPlayer>): OwnPlayer | null {
  if (!isSecret(secret)) return null;
  return { secret, isEntered: isEntered === true, before: isSecret(before) ? before : undefined };
}

export const readOwnPlayer = (store: Store, api: string): OwnPlayer | null =>
  asOwnPlayer(store.read(playerKey(api)));

/** It avoids `randomUUID`, which pages on plain HTTP lack. */
export const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36).padStart(7, "0")).join("");

/** A secret that was made up gives way to the device's, and one that was entered replaces it. */
export function mergeOwnPlayers(mine: Unchecked<OwnPlayer>, theirs: Unchecked<OwnPlayer>): object {
  const other = asOwnPlayer(theirs);
  if (!other) return mine;
  if (mine.isEntered !== true) return theirs;
  return { ...mine, before: other.secret === mine.secret ? other.before : other.secret };
}
