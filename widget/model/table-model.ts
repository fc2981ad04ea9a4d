import type { DealSummary, WinSubmission } from "../../client/index.js";
import type { Variant } from "../../engine/index.js";
import { Account, type Delivery } from "../device/account.js";
import { readApi, readRequest, readVariant, readVariants } from "../device/attributes.js";
import { type DealRequest, isSameDeal } from "../device/deals.js";
import type { Device } from "../device/device.js";
import { REMOVAL_KEY } from "../device/handover.js";
import { GUEST } from "../device/owners.js";
import {
  PREFERENCES_KEY,
  type Preferences,
  readPreferences,
  writePreference,
} from "../device/preferences.js";
import { type SavedGame, savedGames } from "../device/saved-games.js";
import type { Store } from "../device/store.js";
import { Bookmarks } from "./bookmarks.js";
import { DealChoice } from "./deal-choice.js";
import type { Cause, ModelEvent } from "./events.js";
import { OfferedVariants } from "./offered.js";
import { Playthrough } from "./playthrough.js";
import { NO_CONSENT, type Settings } from "./settings.js";

/**
 * One table without its looks: which deal, whose game, and what is saved and sent.
 * An intent calls `sync` once, to start from the newest save, and then `change`.
 */
export class TableModel {
  readonly account: Account;
  readonly choice: DealChoice;
  settings = NO_CONSENT;
  /** The Worker's absolute URL. */
  api?: string;
  current: Playthrough | null = null;
  preferences: Preferences;
  readonly #device: Device;
  readonly #emit: (event: ModelEvent) => void;
  readonly #offered = new OfferedVariants();
  #place?: { place: number; leave(): void };
  /** The deal that the page would name if it were loaded again. The table's records are kept under it. */
  #pageDeal?: DealRequest;
  #owner = GUEST;
  #lastRemoval: string | null = null;
  #isPlaying = false;
  /** Whether the host has lifted `no-record` here. That consent holds for wins from all of its pages. */
  #hasLiftedNoRecord = false;
  #unwatch?: () => void;

  constructor(device: Device, emit: (event: ModelEvent) => void) {
    this.#device = device;
    this.#emit = emit;
    this.account = new Account({
      device,
      emit,
      api: () => this.api,
      mayStore: () => !this.settings.noStorage,
      maySend: () => !this.settings.noRecord,
      // The records of release 1.1 name no page.
      mayRelease: (heldBy) => this.#hasLiftedNoRecord || [this.#holder, this.#attributes].includes(heldBy),
    });
    this.choice = new DealChoice(this, (deal) => this.#show(deal), emit);
    this.preferences = readPreferences(this.account.store);
  }

  get variant(): Variant {
    return this.current?.deal.variant ?? this.choice.variant;
  }

  /** Those that the visitor is offered. */
  get variants(): Variant[] {
    return this.#offered.list;
  }

  get bookmarks(): Bookmarks {
    return new Bookmarks(this.account, `${this.#attributes}${this.#place?.place || ""}`, this.#owner);
  }

  /** What has become of the win on the table. */
  get delivery(): Delivery | null {
    const submission = this.#submission;
    return submission && this.account.deliveryOf(submission);
  }

  /** Takes up what other tables have stored, and who is playing by now. */
  sync(): void {
    this.#settle(false);
  }

  /** Applies a change to the game on the table, saves it and tells of it. Returns whether there was one. */
  change(apply: (playthrough: Playthrough) => Cause | null): boolean {
    const { current } = this;
    if (!current) return false;
    const before = current.game;
    const cause = apply(current);
    if (!cause) return false;
    const after = current.game;
    this.#runStopwatch();
    this.#keepWin();
    this.#save(current);
    this.choice.keep();
    this.#emit({ type: "played", cause, before, after });
    return true;
  }

  /** For this player and for good. Only the controller's gate calls it. */
  markAssisted(): void {
    const { current } = this;
    if (!current || current.assisted) return;
    current.assisted = true;
    this.#save(current);
    this.#emit({ type: "assisted" });
  }

  setPreference(name: keyof Preferences, value: boolean): void {
    writePreference(this.account.store, name, value);
    this.preferences = readPreferences(this.account.store);
    this.#emit({ type: "changed" });
  }

  /** The games to go on with, the latest first. A table without a picker offers only those played at it. */
  unfinishedGames(): SavedGame[] {
    const games = this.settings.noPicker
      ? this.bookmarks.games()
      : savedGames(this.account.store, this.#owner).filter(({ deal }) =>
          this.variants.includes(deal.variant),
        );
    return games.filter(
      ({ deal, result }) => result === "unfinished" && !isSameDeal(deal, this.current?.deal),
    );
  }

  /** Finds out which variants the server and the league have. */
  async loadVariants(): Promise<void> {
    if (!this.api) return;
    await this.#offered.load(this.account.client, this.api, this.settings.league);
    this.#emit({ type: "changed" });
  }

  /**
   * Takes up the host's wishes. Any of them may change at any time, in any order.
   * @param linked Gives the deal that a shared link has brought the visitor here for. It is asked only at the start.
   */
  configure(settings: Settings, linked?: () => DealRequest | null): void {
    const before = this.settings;
    const isFirst = before === NO_CONSENT;
    const differ = (...names: (keyof Settings)[]): boolean =>
      isFirst || names.some((name) => `${before[name] ?? ""}` !== `${settings[name] ?? ""}`);
    const isNamed = !isFirst && differ("variant", "deal", "seed", "dealSetAgain");
    const isNewDeal = isNamed || differ("api");
    // A choice that the host has let go on is still the visitor's, unless it has an address of its own.
    const isLetGoOn = differ("dealSetAgain") && !differ("api", "base", "page");
    const isNewToken = differ("api", "league", "token");
    if (!isNewDeal && !isNewToken && !differ("variants", "noPicker", "noRecord", "noStorage", "player"))
      return;

    // The game is saved under the old attributes, but not against a refusal that comes with the new.
    this.settings = { ...before, noStorage: before.noStorage || settings.noStorage };
    if (isNewDeal) this.choice.setHome(null);
    this.settings = settings;
    this.#hasLiftedNoRecord ||= !isFirst && before.noRecord && !settings.noRecord;
    if (isNewDeal) this.#readAttributes(isLetGoOn);
    const { identity, store, outbox } = this.account;
    identity.setHostSecret(settings.player);
    if (isNewToken) this.#reporting(() => identity.setToken(settings.league, settings.token));
    if (differ("variants")) this.#offered.named = this.#reporting(() => readVariants(settings.variants));
    this.preferences = readPreferences(store);
    this.#settle(!settings.noStorage && differ("noStorage", "api"), !isNewDeal);
    outbox.send();

    const { home } = this.choice;
    const request = isFirst ? linked?.() : isNamed && home;
    // Asking about the link has let the host's listeners run, which may have named another deal.
    if (!isNewDeal || !home || home !== this.choice.home) this.#emit({ type: "changed" });
    else if (request) this.choice.pick(request);
    else this.choice.load();
  }

  /** Joins the page: from now on the table follows the others. */
  connect(): void {
    this.#unwatch ??= this.#device.watch((key, writer) => this.#hear(key, writer));
    this.#device.winners.add(this.account.outbox.won);
    if (this.choice.home) this.#takePlace();
    this.wake();
  }

  /** Leaves the page. Nothing goes on but the sending of wins. */
  disconnect(): void {
    this.setPlaying(false);
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#device.winners.delete(this.account.outbox.won);
    this.#place?.leave();
  }

  /** Takes up all that may have happened while the page slept, or had no network. */
  wake(): void {
    this.account.sendWins();
    this.#hear(null);
  }

  /** The stopwatch runs from the first move to the last, while the visitor can see and play the game. */
  setPlaying(isPlaying: boolean): void {
    const wasRunning = this.current?.stopwatch.isRunning;
    this.#isPlaying = isPlaying;
    this.#runStopwatch();
    if (wasRunning && !isPlaying) this.#saveTime();
  }

  get #attributes(): string {
    return JSON.stringify([this.api, this.#pageDeal, this.settings.noPicker]);
  }

  /** A win that this table holds back goes when the same page comes with no `no-record`. */
  get #holder(): string {
    return `${this.#attributes} ${this.settings.page}`;
  }

  get #submission(): WinSubmission | null {
    if (this.current?.game.result !== "won") return null;
    const { deal, game, isAided: assisted } = this.current;
    const { league, token } = this.settings;
    const joins = league && !token ? { league } : {};
    return { variant: deal.variant, seed: deal.seed, moves: game.log, assisted, ...joins };
  }

  #readAttributes(keepsPageDeal: boolean): void {
    const { settings, choice } = this;
    let { variant } = choice;
    this.api = undefined;
    if (!keepsPageDeal) this.#pageDeal = undefined;
    try {
      this.api = readApi(settings.api, settings.base);
      variant = readVariant(settings.variant);
      const home = readRequest(settings);
      this.#pageDeal ??= home;
      choice.setHome(home);
      this.#takePlace();
    } catch (error) {
      choice.reject(error, variant);
    }
  }

  /** For an attribute without which the table still plays. */
  #reporting<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      this.#emit({ type: "error", error });
      return undefined;
    }
  }

  #takePlace(): void {
    this.#place?.leave();
    this.#place = this.#unwatch && this.#device.takePlace(JSON.stringify([this.api, this.#pageDeal]));
  }

  #hear(key: string | null, writer?: Store): void {
    const { store, tabStore, outbox } = this.account;
    if (writer === store || writer === tabStore) return;
    if (!key || key.startsWith(PREFERENCES_KEY)) this.preferences = readPreferences(store);
    this.sync();
    if (!key || /^(win|player):/.test(key)) outbox.send();
    this.#emit({ type: "changed" });
  }

  #settle(hasNewReach: boolean, mayChangeDeal = true): void {
    const { account, current } = this;
    const formerOwner = this.#owner;
    const { id, source } = account.settle(hasNewReach);
    const removal = account.store.storage.get(REMOVAL_KEY);
    const isRemoved = removal !== null && removal !== this.#lastRemoval;
    this.#owner = id;
    this.#lastRemoval = removal;

    const hasGuestsGames = source === "host" || (source === "entered" && hasNewReach);
    const isSamePerson = id === formerOwner || (formerOwner === GUEST && hasGuestsGames);
    if (current) {
      const before = current.game;
      if (id === formerOwner && !isRemoved) current.read();
      else this.#reopen(current, isSamePerson);
      const now = this.current as Playthrough;
      // A host may have emptied the storage while it had no consent.
      if (hasNewReach && now.isBegun) this.#save(now);
      this.#runStopwatch();
      const after = now.game;
      if (after !== before && after.log !== before.log)
        this.#emit({ type: "played", cause: "elsewhere", before, after });
    }
    if (mayChangeDeal && !isSamePerson) this.choice.load();
    else if (mayChangeDeal && (hasNewReach || isRemoved || id !== formerOwner)) this.choice.reconsider();
  }

  /** Opens the present player's save of the deal on the table. */
  #reopen(former: Playthrough, isSamePerson: boolean): void {
    const current = new Playthrough(former.deal, this.#owner, this.account.store);
    this.current = current;
    const isSameGame = isSamePerson && current.game.log === former.game.log;
    if (isSameGame) current.stopwatch.elapsed = former.stopwatch.elapsed;
    else this.#emit({ type: "cleared" });
  }

  /** For the deal that is there already, it only takes the new details. */
  #show(deal: DealSummary | null): void {
    if (deal && this.current && isSameDeal(deal, this.current.deal)) {
      this.current.deal = deal;
      return;
    }
    if (!deal && !this.current) return;
    if (this.current?.stopwatch.isRunning) this.#saveTime();
    this.current = deal && new Playthrough(deal, this.#owner, this.account.store);
    this.#runStopwatch();
    this.#emit({ type: "cleared" });
    this.#keepWin();
  }

  #save(playthrough: Playthrough): void {
    playthrough.save(this.bookmarks.tableId);
  }

  /** The moves matter more than the time, so this first takes up any that were made elsewhere. */
  #saveTime(): void {
    const { current } = this;
    this.sync();
    if (current === this.current && current?.isBegun) this.#save(current);
  }

  #keepWin(): void {
    const submission = this.#submission;
    if (submission) this.account.outbox.add(submission, this.settings.noRecord ? this.#holder : undefined);
  }

  #runStopwatch(): void {
    if (!this.current) return;
    const { game, stopwatch } = this.current;
    stopwatch.isRunning = this.#isPlaying && game.result === "unfinished" && game.moves.length > 0;
  }
}
