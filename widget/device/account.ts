import type { Client, WinSubmission } from "../../client/index.js";
import { type GameName, type Variant, variantsOf } from "../../engine/index.js";
import type { Device, Watcher } from "./device.js";
import { canMove, type Holder, handOver, keysOf, REMOVAL_KEY } from "./handover.js";
import { Identity, type Player } from "./identity.js";
import { type AccountEvent, Outbox } from "./outbox.js";
import { GUEST, idOf, ownedKey, ownerOf } from "./owners.js";
import { type SavedGame, savedGames } from "./saved-games.js";
import { newSecret, type OwnPlayer, playerKey, withEntered } from "./secrets.js";
import { type DailyStars, starsKey, starsOfMonth } from "./stars.js";
import type { Store } from "./store.js";
import { readTotals, type Totals } from "./tidy.js";
import { isWaiting, type QueuedWin, readWin, readWins, winKey, winsOf } from "./wins.js";

export interface AccountParts {
  device: Device;
  api(): string | undefined;
  mayStore(): boolean;
  maySend(): boolean;
  /** Whether a win that was held back may go from here. */
  mayRelease(heldBy: string): boolean;
  emit(event: AccountEvent): void;
}

/** What has become of a win. */
export interface Delivery extends QueuedWin {
  /** Whether that knowledge outlasts the page. */
  isKept: boolean;
  /** Whether it may not be sent from here. */
  isHeld: boolean;
}

/** A player's things on the device: who they are, their games, and their wins. */
export class Account {
  readonly store: Store;
  readonly tabStore: Store;
  readonly identity: Identity;
  readonly outbox: Outbox;
  readonly #parts: AccountParts;
  /** The player at the last settling. */
  #settled: Player | null = null;

  constructor(parts: AccountParts) {
    const { device, api, emit } = parts;
    this.#parts = parts;
    this.store = device.openStore(device.storage, parts.mayStore);
    this.tabStore = device.openStore(device.tabStorage, parts.mayStore);
    const { store } = this;
    const clientAs = (secret?: string): Client => device.platform.clientAt(this.#api, secret);
    this.identity = new Identity({
      store,
      api,
      client: () => (api() ? clientAs() : undefined),
      onSignIn: (error) => {
        if (!error) this.outbox.wake();
        emit(error ? { type: "error", error } : { type: "changed" });
      },
    });
    this.outbox = new Outbox({ ...parts, store, identity: this.identity, clientAs, winners: device.winners });
  }

  get player(): Player {
    return this.identity.player;
  }

  /** Null before a first win. */
  get secret(): string | null {
    return this.player.secret;
  }

  /** Whether the device's own secret will still be here after a reload. */
  get isSecretKept(): boolean {
    return this.store.storage.isDurable(playerKey(this.#api));
  }

  /** The secrets that the device's own has replaced, the latest first. Entering one goes back to it. */
  get formerSecrets(): string[] {
    return this.identity.own.former;
  }

  /** The Worker, called as this player. */
  get client(): Client {
    return this.#parts.device.platform.clientAt(this.#api, this.secret);
  }

  /** The owner of a signed league can act as its players, so a guest's games pass to one only if the guest agrees. */
  get mayTakeGuestGames(): boolean {
    const { source, id, secret } = this.player;
    return (
      source === "token" &&
      secret !== null &&
      !this.store.storage.get(ownedKey("declined", id)) &&
      keysOf(this.store, GUEST, "game:").length > 0
    );
  }

  /**
   * Writes down what waits in memory, and says who is playing.
   * @param hasNewReach The storage has just been allowed, or is another Worker's.
   */
  settle(hasNewReach = false): Player {
    const { device, mayStore } = this.#parts;
    if (mayStore()) for (const storage of [device.storage, device.tabStorage]) storage.flush();
    for (const { storage } of [this.store, this.tabStore]) storage.flush();

    const [before, player] = [this.#settled, this.player];
    this.#settled = player;
    const isNew = hasNewReach || player.id !== before?.id || player.secret !== before.secret;
    if (!isNew || player.source === "token") return player;
    // Who plays before a consent is a guest only for want of the storage, which now tells who they are.
    const wasUnknown = hasNewReach && before?.source === "guest" && before.secret !== this.identity.own.guest;
    if (player.source === "entered" && !wasUnknown) this.#setGuestAside();
    else this.#handOver({ id: GUEST, secret: null }, player);
    return player;
  }

  /** The secret, made now if there is none yet, as for joining a league before a first win. */
  makeSecret(): string {
    return this.identity.secretOf(this.player.id) as string;
  }

  /** Makes a secret the device's own. The player before stays whole, among the former ones. */
  enterSecret(secret: string): void {
    const { own } = this.identity;
    if (own.secret === secret) return;
    this.store.write(playerKey(this.#api), withEntered(own, secret));
    this.#announce();
  }

  /** The games and wins that `merge` would move. What stays is not counted, since the device knows only part of it. */
  whatWouldMove(secret: string): { games: number; wins: number } {
    const now = this.store.clock.now();
    return {
      games: savedGames(this.store, idOf(secret)).length,
      wins: this.#winsOf(idOf(secret)).filter((queued) => !queued.refusal && canMove(queued, now)).length,
    };
  }

  /** Gives the present player a former one's games, and those of their wins that can still count. */
  merge(secret: string): void {
    this.makeSecret();
    this.#handOver({ id: idOf(secret), secret }, this.player);
    this.#announce();
  }

  takeGuestGames(): void {
    this.#handOver({ id: GUEST, secret: null }, this.player);
    this.#announce();
  }

  declineGuestGames(): void {
    this.store.write(ownedKey("declined", this.player.id), {});
    this.#announce();
  }

  /** Removes a player's secret, games and wins from the device: the present one's, or a former one's. */
  forget(secret = this.secret): void {
    const { own } = this.identity;
    const isPresent = secret === this.secret;
    const owners = [isPresent && this.player.id, secret !== null && idOf(secret)];
    for (const { storage } of [this.store, this.tabStore]) {
      const owned = storage.keys().filter((key) => /^(game|table|win|totals|stars):/.test(key));
      for (const key of owned) if (owners.includes(ownerOf(key)) && storage.get(key)) storage.remove(key);
    }
    const former = own.former.filter((other) => other !== secret);
    const rest = isPresent
      ? { former }
      : { ...own, former, guest: own.guest === secret ? undefined : own.guest };
    if (isPresent && former.length === 0) this.store.storage.remove(playerKey(this.#api));
    else this.store.write(playerKey(this.#api), rest);
    this.store.write(REMOVAL_KEY, {});
    this.#announce();
  }

  /** Tells the site's other pages, which may be showing the name. */
  announceRename(): void {
    this.store.write("renamed", {});
  }

  /** Calls back after any change of the device's records, in any tab. Returns a function that ends the watch. */
  watch(watcher: Watcher): () => void {
    return this.#parts.device.watch(watcher);
  }

  /** The latest first. */
  games(): SavedGame[] {
    const { id } = this.player;
    return savedGames(this.store, id).map((game) => {
      const key = winKey(this.#api, { ...game.deal, moves: game.moves }, id);
      const win = game.result === "won" && readWin(this.store, key)?.win;
      return win ? { ...game, win } : game;
    });
  }

  /** How all the games ended that were begun here, those whose saves have been tidied away too. */
  totals(variant: Variant): Totals {
    const totals = readTotals(this.store, variant, this.player.id);
    for (const { deal, result, stars } of savedGames(this.store, this.player.id)) {
      if (deal.variant === variant) totals[stars ? "won" : result]++;
    }
    return totals;
  }

  hasPlayed(game: GameName): boolean {
    const variants: string[] = variantsOf(game);
    const records = keysOf(this.store, this.player.id).map((key) => key.split(/[: ]/));
    return records.some(([kind, variant]) => ["game", "totals"].includes(kind) && variants.includes(variant));
  }

  lastVariant(): Variant | null {
    return savedGames(this.store, this.player.id)[0]?.deal.variant ?? null;
  }

  /** The dailies won in a month such as 2026-12, as far as the device knows. */
  stars(month: string): DailyStars[] {
    const { id, secret } = this.player;
    const answer = secret ? this.store.read<{ dailies: [] }>(starsKey(this.#api, month, secret)) : {};
    return starsOfMonth(month, savedGames(this.store, id), answer.dailies);
  }

  /** Asks the server for the month, and keeps its answer for `stars`. */
  async refreshStars(month: string): Promise<void> {
    const { secret } = this;
    if (!secret) return;
    const key = starsKey(this.#api, month, secret);
    const { dailies } = await this.client.myMonth({ month });
    // A page that draws again after each change of the storage would otherwise ask for ever.
    const known = this.store.read<{ dailies: [] }>(key).dailies ?? [];
    if (JSON.stringify(known) !== JSON.stringify(dailies)) this.store.write(key, { dailies });
  }

  deliveryOf(submission: WinSubmission): Delivery | null {
    const { maySend, mayRelease } = this.#parts;
    const key = winKey(this.#api, submission, this.player.id);
    const queued = readWin(this.store, key);
    if (!queued) return null;
    const isHeld = !maySend() || (queued.heldBy !== undefined && !mayRelease(queued.heldBy));
    return { ...queued, isKept: this.store.storage.isDurable(key), isHeld };
  }

  /** The wins that the server has yet to answer for. */
  waitingWins(): QueuedWin[] {
    return this.#winsOf(this.player.id).filter((queued) => isWaiting(queued) && !queued.heldBy);
  }

  /** Sends them, and keeps trying. Call it again when the network returns. */
  sendWins(): void {
    void this.identity.signIn();
    this.outbox.wake();
  }

  get #api(): string {
    return this.#parts.api() ?? "";
  }

  #winsOf(owner: string): QueuedWin[] {
    return readWins(this.store, winsOf(this.#api)).flatMap(([key, win]) =>
      ownerOf(key) === owner ? win : [],
    );
  }

  /** Files the guest's things under a secret of their own, by which they can come back. */
  #setGuestAside(): void {
    const { own } = this.identity;
    const guest = own.guest ?? (keysOf(this.store, GUEST, "game:").length > 0 ? newSecret() : null);
    if (!guest) return;
    if (!own.guest) {
      this.store.write<OwnPlayer>(playerKey(this.#api), { ...own, guest, former: [guest, ...own.former] });
    }
    this.#handOver({ id: GUEST, secret: guest }, { id: idOf(guest), secret: guest });
  }

  #handOver(from: Holder, to: Holder): void {
    handOver(from, to, this.store, this.tabStore, this.#api);
  }

  /** Brings the page's tables in line with a change that the visitor has made. */
  #announce(): void {
    this.settle();
    this.#parts.device.announce(null);
    this.outbox.wake();
  }
}

/**
 * The device's own player, for a page that shows their games outside a table.
 * @param api The Worker's absolute URL, with no slash at its end.
 */
export function visitorOf(device: Device, api: string): Account {
  const consent = { mayStore: () => true, maySend: () => true, mayRelease: () => false };
  const account = new Account({ device, api: () => api, emit: () => {}, ...consent });
  account.settle(true);
  return account;
}
