import type { WinSubmission } from "../../client/index.js";
import type { Device } from "./device.js";
import type { ModelEvent } from "./events.js";
import { guestHasGames, handOverGames, handOverWins, sortUnownedWins } from "./handover.js";
import { type SavedGame, savedGames } from "./history.js";
import { Identity, type Player } from "./identity.js";
import { Outbox } from "./outbox.js";
import { GUEST, ownedKey } from "./owners.js";
import type { Server } from "./platform.js";
import type { Store } from "./store.js";
import { type QueuedWin, readWin, winKey } from "./wins.js";

export interface AccountParts {
  device: Device;
  api(): string | undefined;
  mayStore(): boolean;
  maySend(): boolean;
  mayRelease(queued: QueuedWin): boolean;
  emit(event: ModelEvent): void;
}

/** A player's things on the device: who they are, their games, and their wins. */
export class Account {
  readonly store: Store;
  readonly tabStore: Store;
  readonly identity: Identity;
  readonly outbox: Outbox;
  readonly #parts: AccountParts;
  /** The player to whom the guest's things were last handed. */
  #settled: Player | null = null;

  constructor(parts: AccountParts) {
    const { device, api, emit } = parts;
    this.#parts = parts;
    this.store = device.openStore(device.storage, parts.mayStore);
    this.tabStore = device.openStore(device.tabStorage, parts.mayStore);
    this.identity = new Identity({
      store: this.store,
      api,
      server: () => this.server,
      onSignIn: (error) => {
        if (!error) this.outbox.wake();
        emit(error ? { type: "error", error } : { type: "changed" });
      },
    });
    this.outbox = new Outbox({ ...parts, store: this.store, identity: this.identity });
  }

  get player(): Player {
    return this.identity.player;
  }

  get server(): Server | undefined {
    const api = this.#parts.api();
    return api ? this.#parts.device.platform.serverAt(api) : undefined;
  }

  /** The owner of a signed league can act as its players, so a guest's games pass to one only if the guest agrees. */
  get mayTakeGuestGames(): boolean {
    const { source, id } = this.player;
    return (
      source === "token" && !this.store.storage.get(ownedKey("declined", id)) && guestHasGames(this.store)
    );
  }

  games(): SavedGame[] {
    return savedGames(this.store, this.player.id);
  }

  /** What has become of one of the player's wins, and whether that knowledge outlasts the page. */
  winOf(submission: WinSubmission): (QueuedWin & { isKept: boolean }) | null {
    const key = winKey(this.#parts.api() ?? "", submission, this.player.id);
    const queued = readWin(this.store, key);
    return queued && { ...queued, isKept: this.store.storage.isDurable(key) };
  }

  /** Writes down what waits in memory, and hands the guest's things to a player who is new, or newly in reach of them. */
  settle(hasNewReach = false): void {
    const { device, mayStore } = this.#parts;
    if (mayStore()) for (const storage of [device.storage, device.tabStorage]) storage.flush();
    const api = this.#parts.api();
    if (hasNewReach && api && mayStore()) this.#sortOldestWins(api);
    for (const { storage } of [this.store, this.tabStore]) storage.flush();

    const { player } = this;
    const isKnown = player.id === this.#settled?.id && player.secret === this.#settled.secret;
    this.#settled = player;
    if ((hasNewReach || !isKnown) && player.source !== "token") this.takeGuestGames();
  }

  takeGuestGames(): void {
    const { id, secret } = this.player;
    const api = this.#parts.api();
    if (api) handOverWins(this.store, api, id, secret);
    if (id !== GUEST) for (const store of [this.store, this.tabStore]) handOverGames(store, id);
  }

  /** Tells the site's other pages, which may be showing the name. */
  announceRename(): void {
    this.store.write("renamed", {});
  }

  declineGuestGames(): void {
    this.store.write(ownedKey("declined", this.player.id), {});
  }

  /** By the device's secret as it was before this table's own records could replace it. */
  #sortOldestWins(api: string): void {
    const { device } = this.#parts;
    sortUnownedWins(
      device.openStore(device.storage, () => true),
      api,
    );
  }
}
