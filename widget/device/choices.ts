// What a visitor can decide about their player, in a panel or on the site.
import type { Account } from "./account.js";
import { ownedKey } from "./owners.js";
import { type OwnPlayer, playerKey } from "./secrets.js";

/** Makes a secret from elsewhere the device's own. What the guest has goes with it. */
export function enterSecret(account: Account, api: string, secret: string): void {
  const before = account.identity.own?.secret;
  if (before !== secret) account.store.write<OwnPlayer>(playerKey(api), { secret, isEntered: true, before });
  account.settle();
}

/** Whether the device's own secret will still be here after a reload. */
export const isSecretKept = ({ store }: Account, api: string): boolean =>
  store.storage.isDurable(playerKey(api));

/** Tells the site's other pages, which may be showing the name. */
export function announceRename({ store }: Account): void {
  store.write("renamed", {});
}

export function declineGuestGames({ store, player }: Account): void {
  store.write(ownedKey("declined", player.id), {});
}
