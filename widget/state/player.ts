import { Store } from "./store.js";

export const isSecret = (value: unknown): value is string =>
  typeof value === "string" && /^[\w.~-]{22,128}$/.test(value);

const keyOf = (api: string): string => `player:${api.replace(/\/+$/, "")}`;

/**
 * The secret that tables on this site keep for the Worker at the absolute URL `api`; null before a first win.
 * @example createClient(location.origin, { player: storedPlayer(location.origin) })
 */
export function storedPlayer(api: string, store = new Store()): string | null {
  const { secret } = store.read<{ secret: string }>(keyOf(api));
  return isSecret(secret) ? secret : null;
}

/** Keeps a secret, or makes one up. It avoids `randomUUID`, which pages on plain HTTP lack. */
export function storePlayer(
  api: string,
  store: Store,
  secret = Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) =>
    n.toString(36).padStart(7, "0"),
  ).join(""),
): string {
  store.write(keyOf(api), { secret });
  return secret;
}
