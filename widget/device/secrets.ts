import type { Store, Unchecked } from "./store.js";

/** The device's own player for one Worker, and those who had the device before. */
export interface OwnPlayer {
  /** Missing until the guest's first win. */
  secret?: string;
  /** The visitor entered it. Otherwise the table made it up, and it is the guest's. */
  isEntered: boolean;
  /** The secrets that it has replaced, the latest first. The server keeps only hashes, and could not give them back. */
  former: string[];
  /** The one of them under which the guest's games are kept while another is entered. */
  guest?: string;
}

/** Release 1.1 kept one former secret, as `before`. */
type Stored = Unchecked<OwnPlayer & { before: string }>;

export const isSecret = (value: unknown): value is string =>
  typeof value === "string" && /^[\w.~-]{22,128}$/.test(value);

/** The secret in what a visitor has typed or pasted: the secret itself, or a player's link. */
export function secretIn(text: string): string | null {
  const secret = text.trim().replace(/^.*#player=/, "");
  return isSecret(secret) ? secret : null;
}

export const playerKey = (api: string): string => `player:${api}`;

function asOwnPlayer({ secret, isEntered, former, before, guest }: Stored): OwnPlayer {
  const others = [former, before].flat().filter(isSecret);
  return {
    secret: isSecret(secret) ? secret : undefined,
    isEntered: isEntered === true && isSecret(secret),
    former: [...new Set(others)].filter((other) => other !== secret),
    guest: isSecret(guest) ? guest : undefined,
  };
}

export const readOwnPlayer = (store: Store, api: string): OwnPlayer =>
  asOwnPlayer(store.read(playerKey(api)));

/** It avoids `randomUUID`, which pages on plain HTTP lack. */
export const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36).padStart(7, "0")).join("");

/** The record after a secret has been entered. Nobody is forgotten. */
export const withEntered = (own: OwnPlayer, secret: string): OwnPlayer =>
  asOwnPlayer({
    secret,
    isEntered: true,
    former: [own.secret, ...own.former],
    guest: own.isEntered ? own.guest : own.secret,
  });

/** A secret that was made up gives way to the device's, and one that was entered replaces it. */
export function mergeOwnPlayers(mineStored: Stored, theirsStored: Stored): OwnPlayer {
  const [mine, theirs] = [mineStored, theirsStored].map(asOwnPlayer);
  const former = [...theirs.former, ...mine.former];
  if (!mine.isEntered) return { ...theirs, secret: theirs.secret ?? mine.secret, former };
  const entered = withEntered({ ...theirs, former }, mine.secret as string);
  return { ...entered, guest: entered.guest ?? mine.guest };
}
