import type { WinSubmission } from "../../client/index.js";
import type { Device } from "./device.js";
import { guestKeys, handOver, hasAnythingFor } from "./handover.js";
import { Identity, type Player } from "./identity.js";
import { type AccountEvent, Outbox } from "./outbox.js";
import { ownedKey } from "./owners.js";
import type { Server } from "./platform.js";
import type { Store } from "./store.js";
import { type QueuedWin, readWin, winKey } from "./wins.js";

export interface AccountParts {
  device: Device;
  api(): string | undefined;
  mayStore(): boolean;
  maySend(): boolean;
  mayRelease(queued: QueuedWin): boolean;
  emit(event: AccountEvent): void;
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
    const { store } = this;
    const server = (): Server | undefined => this.server;
    this.identity = new Identity({
      store,
      api,
      server,
      onSignIn: (error) => {
        if (!error) this.outbox.wake();
        emit(error ? { type: "error", error } : { type: "changed" });
      },
    });
    this.outbox = new Outbox({
      ...parts,
      store,
      identity: this.identity,
      server,
      winners: device.winners,
    });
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
      source === "token" &&
      !this.store.storage.get(ownedKey("declined", id)) &&
      guestKeys(this.store, "game:").length > 0
    );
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
    for (const { storage } of [this.store, this.tabStore]) storage.flush();

    const { player } = this;
    const isKnown = player.id === this.#settled?.id && player.secret === this.#settled.secret;
    this.#settled = player;
    if ((hasNewReach || !isKnown) && player.source !== "token") this.takeGuestGames();
  }

  takeGuestGames(): void {
    const { device, api } = this.#parts;
    const { player, store, tabStore } = this;
    if (![store, tabStore].some((each) => hasAnythingFor(player, each))) return;
    handOver(player, store, tabStore, api());
    queueMicrotask(() => device.announce(null));
  }
}
