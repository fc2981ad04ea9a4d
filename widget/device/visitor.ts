import type { Variant } from "../../engine/index.js";
import { Account } from "./account.js";
import { announceRename, enterSecret, isSecretKept } from "./choices.js";
import type { Device } from "./device.js";
import { REMOVAL_KEY } from "./handover.js";
import { ownerOf } from "./owners.js";
import { type SavedGame, savedGames } from "./saved-games.js";
import { playerKey } from "./secrets.js";
import { readTotals, type Totals } from "./tidy.js";
import { isWaiting, type QueuedWin, readWins, winsOf } from "./wins.js";

/** The device's own player and their games, for pages that show them outside a table. */
export class Visitor {
  readonly #device: Device;
  readonly #api: string;
  readonly #account: Account;

  /** @param api The Worker's absolute URL, with no slash at its end. */
  constructor(device: Device, api: string) {
    this.#device = device;
    this.#api = api;
    this.#account = new Account({
      device,
      api: () => api,
      mayStore: () => true,
      maySend: () => true,
      mayRelease: () => false,
      emit: () => {},
    });
    this.#account.settle(true);
  }

  /** Null before a first win. */
  get secret(): string | null {
    return this.#account.player.secret;
  }

  /** The secret that an entered one replaced. */
  get secretBefore(): string | null {
    return this.#account.identity.own?.before ?? null;
  }

  /** Whether the secret will still be here after a reload. */
  get isSecretKept(): boolean {
    return isSecretKept(this.#account, this.#api);
  }

  /** The latest first. */
  games(): SavedGame[] {
    return savedGames(this.#account.store, this.#account.player.id).map((game) => {
      const win = this.#account.winOf({ ...game.deal, moves: game.moves })?.win;
      return win ? { ...game, win } : game;
    });
  }

  /** How all the games ended that were begun here, those whose saves have been tidied away too. */
  totals(variant: Variant): Totals {
    const totals = readTotals(this.#account.store, variant, this.#account.player.id);
    for (const { deal, result } of savedGames(this.#account.store, this.#account.player.id))
      if (deal.variant === variant) totals[result]++;
    return totals;
  }

  /** The wins that the server has yet to answer for. */
  waitingWins(): QueuedWin[] {
    const { store, player } = this.#account;
    return readWins(store, winsOf(this.#api))
      .filter(([key, queued]) => ownerOf(key) === player.id && isWaiting(queued) && !queued.heldBy)
      .map(([, queued]) => queued);
  }

  /** Sends them, and keeps trying. Call it again when the network returns. */
  sendWins(): void {
    this.#account.outbox.wake();
  }

  /** The secret, made now if there is none yet, as for joining a league before a first win. */
  makeSecret(): string {
    const { identity, player } = this.#account;
    return identity.secretOf(player.id) as string;
  }

  announceRename(): void {
    announceRename(this.#account);
  }

  /** Makes a secret the device's own. What the guest has goes with it. */
  enterSecret(secret: string): void {
    enterSecret(this.#account, this.#api, secret);
    this.sendWins();
  }

  /** Removes the player's secret, games and wins from the device. */
  forget(): void {
    const { store, tabStore, player } = this.#account;
    for (const { storage } of [store, tabStore]) {
      const owned = storage.keys().filter((key) => /^(game|table|win|totals):/.test(key));
      for (const key of owned) if (ownerOf(key) === player.id && storage.get(key)) storage.remove(key);
    }
    store.storage.remove(playerKey(this.#api));
    store.write(REMOVAL_KEY, {});
  }

  /** Calls back with a record's key, or null, after any change in this tab or another. Returns a function that ends it. */
  watch(watcher: (key: string | null) => void): () => void {
    return this.#device.watch(watcher);
  }
}
