import type { DealSummary, WinSubmission } from "../../client/index.js";
import type { Game, Variant } from "../../engine/index.js";
import { Account } from "../device/account.js";
import { Bookmarks } from "../device/bookmarks.js";
import { type DealRequest, isSameDeal, readApi, readRequest, readVariant } from "../device/deals.js";
import type { Device } from "../device/device.js";
import { REMOVAL_KEY } from "../device/handover.js";
import { GUEST, ownedKey } from "../device/owners.js";
import { type Preferences, readPreferences } from "../device/preferences.js";
import type { Save } from "../device/saves.js";
import type { QueuedWin } from "../device/wins.js";
import { DealChoice } from "./deal-choice.js";
import type { Cause, ModelEvent } from "./events.js";
import { GameActions } from "./game-actions.js";
import { Playthrough } from "./playthrough.js";
import { NO_CONSENT, type Settings } from "./settings.js";

/** One table without its looks: which deal, whose game, and what is saved and sent. */
export class TableModel {
  readonly account: Account;
  readonly bookmarks: Bookmarks;
  readonly choice: DealChoice;
  readonly actions: GameActions;
  settings = NO_CONSENT;
  /** The Worker's absolute URL. */
  api?: string;
  current: Playthrough | null = null;
  readonly #device: Device;
  readonly #emit: (event: ModelEvent) => void;
  #home: DealRequest | null = null;
  #place?: { place: number; leave(): void };
  #owner = GUEST;
  #lastRemoval: string | null = null;
  #isPlaying = false;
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
      mayRelease: ({ heldBy }) => heldBy === this.#attributes,
    });
    const { store, tabStore } = this.account;
    this.bookmarks = new Bookmarks(tabStore, store, () => this.#bookmarkKey);
    this.choice = new DealChoice({
      bookmarks: this.bookmarks,
      clock: store.clock,
      server: () => this.account.server,
      current: () => this.current,
      savedGame: (deal) => new Playthrough(deal, this.#owner, store),
      savedDeals: () => store.keys("game:").map((key) => store.read<Save>(key).deal),
      show: (deal) => this.#show(deal),
      emit,
    });
    this.actions = new GameActions({
      fresh: () => {
        this.sync();
        return this.current;
      },
      save: (playthrough) => this.#save(playthrough),
      commit: (playthrough, cause, before) => this.#commit(playthrough, cause, before),
    });
  }

  get preferences(): Preferences {
    return readPreferences(this.account.store);
  }

  get variant(): Variant {
    return this.current?.deal.variant ?? this.choice.variant;
  }

  /** What has become of the win on the table. */
  get delivery(): (QueuedWin & { isKept: boolean }) | null {
    const submission = this.#submission;
    return submission && this.account.winOf(submission);
  }

  /** Takes up the host's wishes. Any of them may change at any time, in any order. */
  configure(settings: Settings): void {
    const before = this.settings;
    const differ = (...names: (keyof Settings)[]): boolean =>
      before === NO_CONSENT || names.some((name) => `${before[name] ?? ""}` !== `${settings[name] ?? ""}`);
    const isNewDeal = differ("variant", "deal", "seed", "api");
    const isNewToken = differ("api", "league", "token");
    if (!isNewDeal && !isNewToken && !differ("noPicker", "noRecord", "noStorage", "player")) return;

    // The game is saved under the old attributes, but not against a refusal that comes with the new.
    this.settings = { ...before, noStorage: before.noStorage || settings.noStorage };
    if (isNewDeal) this.#show(null);
    this.settings = settings;
    const problem = isNewDeal ? this.#readAttributes() : null;
    const { identity } = this.account;
    identity.setHostSecret(settings.player);
    try {
      if (isNewToken) identity.setToken(settings.league, settings.token);
    } catch (error) {
      this.#emit({ type: "error", error });
    }

    const linked = before === NO_CONSENT ? settings.linked : null;
    const hasNewReach = !settings.noStorage && differ("noStorage", "api");
    this.#settle(hasNewReach, !isNewDeal);
    if (problem) this.choice.reject(problem.error, problem.variant);
    else if (isNewDeal) this.choice.follow(this.#home as DealRequest, linked);
    this.account.outbox.send();
  }

  /** Joins the page: from now on the table follows the others. */
  connect(): void {
    this.#unwatch ??= this.#device.watch((key) => this.#notice(key));
    this.#device.winners.add(this.account.outbox.won);
    if (this.#home) this.#takePlace();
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

  /** Catches up with all that may have happened while the page slept, or had no network. */
  wake(): void {
    this.sync();
    void this.account.identity.signIn();
    this.account.outbox.wake();
  }

  /** Takes up what other tables have stored. */
  sync(): void {
    this.#settle(false, true);
  }

  /** The stopwatch runs from the first move to the last, while the visitor can see and play the game. */
  setPlaying(isPlaying: boolean): void {
    const wasRunning = this.current?.stopwatch.isRunning;
    this.#isPlaying = isPlaying;
    this.#runStopwatch();
    if (wasRunning && !isPlaying) this.#saveTime();
  }

  get #attributes(): string {
    return JSON.stringify([this.api, this.#home ?? undefined, this.settings.noPicker]);
  }

  get #bookmarkKey(): string {
    return ownedKey(`table:${this.#attributes}${this.#place?.place || ""}`, this.#owner);
  }

  get #submission(): WinSubmission | null {
    if (this.current?.game.result !== "won") return null;
    const { deal, game, isAided: assisted } = this.current;
    const { league, token } = this.settings;
    const joins = league && !token ? { league } : {};
    return { variant: deal.variant, seed: deal.seed, moves: game.log, assisted, ...joins };
  }

  /** Returns what is wrong with them, if anything. */
  #readAttributes(): { error: unknown; variant: Variant } | null {
    const { settings } = this;
    let { variant } = this.choice;
    this.api = undefined;
    this.#home = null;
    try {
      this.api = readApi(settings.api, settings.base);
      variant = readVariant(settings.variant);
      this.#home = readRequest(settings);
      this.#takePlace();
      return null;
    } catch (error) {
      return { error, variant };
    }
  }

  #takePlace(): void {
    this.#place?.leave();
    this.#place = this.#unwatch && this.#device.takePlace(JSON.stringify([this.api, this.#home]));
  }

  #notice(key: string | null): void {
    this.sync();
    if (!key || /^(win|player):/.test(key)) this.account.outbox.send();
    if (!key || key.startsWith("table:")) this.choice.pin();
  }

  /** Brings the table in line with the storage and with who is playing. */
  #settle(hasNewReach: boolean, mayChangeDeal: boolean): void {
    const { account, current } = this;
    const formerOwner = this.#owner;
    account.settle(hasNewReach);
    const { id, source } = account.player;
    const removal = account.store.storage.get(REMOVAL_KEY);
    const isRemoved = removal !== null && removal !== this.#lastRemoval;
    this.#owner = id;
    this.#lastRemoval = removal;

    const isSamePerson = id === formerOwner || (formerOwner === GUEST && source !== "token");
    if (current) {
      const before = current.game;
      if (id === formerOwner && !isRemoved) current.catchUp();
      else this.#reload(current, isSamePerson);
      const { game: after, isBegun } = this.current as Playthrough;
      // A host may have emptied the storage while it had no consent.
      if (hasNewReach && isBegun) this.current?.save();
      this.#runStopwatch();
      if (after.log !== before.log) this.#emit({ type: "played", cause: "catch-up", before, after });
    }
    if (mayChangeDeal && !isSamePerson) this.choice.reopen();
    else if (mayChangeDeal && (hasNewReach || isRemoved || id !== formerOwner)) this.choice.reconsider();
    this.#emit({ type: "changed" });
  }

  /** Opens the present player's save of the deal on the table. */
  #reload(former: Playthrough, isSamePerson: boolean): void {
    const current = new Playthrough(former.deal, this.#owner, this.account.store);
    this.current = current;
    if (isSamePerson && current.game.log === former.game.log) {
      current.stopwatch.elapsed = former.stopwatch.elapsed;
    } else {
      this.#emit({ type: "cleared" });
    }
  }

  /** For the deal that is there already, it only takes the new details. */
  #show(deal: DealSummary | null): void {
    if (deal && this.current && isSameDeal(deal, this.current.deal)) {
      this.current.deal = deal;
      return;
    }
    if (this.current?.stopwatch.isRunning) this.#saveTime();
    this.current = deal && new Playthrough(deal, this.#owner, this.account.store);
    this.#runStopwatch();
    this.#emit({ type: "cleared" });
    this.#keepWin();
  }

  #commit(playthrough: Playthrough, cause: Cause, before: Game): void {
    const after = playthrough.game;
    this.#runStopwatch();
    this.#keepWin();
    this.#save(playthrough);
    this.#emit({ type: "played", cause, before, after });
  }

  #save(playthrough: Playthrough): void {
    playthrough.save();
    this.choice.bookmark();
    this.#emit({ type: "changed" });
  }

  /** The moves matter more than the time, so this first takes up any that were made elsewhere. */
  #saveTime(): void {
    const { current } = this;
    this.sync();
    if (current === this.current && current?.isBegun) current.save();
  }

  #keepWin(): void {
    const submission = this.#submission;
    if (submission)
      this.account.outbox.add(submission, this.settings.noRecord ? this.#attributes : undefined);
  }

  #runStopwatch(): void {
    if (!this.current) return;
    const { game, stopwatch } = this.current;
    stopwatch.isRunning = this.#isPlaying && game.result === "unfinished" && game.moves.length > 0;
  }
}
