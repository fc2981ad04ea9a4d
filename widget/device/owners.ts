// Games, bookmarks and wins belong to a player, whose id ends their keys. The guest's keys have no ending.

export const GUEST = "";

export const ownerOf = (key: string): string => / @(\w+)$/.exec(key)?.[1] ?? GUEST;

export const withoutOwner = (key: string): string => key.replace(/ @\w+$/, "");

export const ownedKey = (key: string, owner: string): string => withoutOwner(key) + (owner && ` @${owner}`);

/**
 * An id that tells players apart and is too short to give a secret away: 64 bits of FNV-1a.
 * The browser's own hashes are asynchronous, and pages on plain HTTP lack them.
 */
export function idOf(secret: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(secret)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
