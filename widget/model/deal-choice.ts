import type { DealSummary } from "../../client/index.js";
import type { Variant } from "../../engine/index.js";
import type { Account } from "../device/account.js";
import { DEFAULT_VARIANT } from "../device/attributes.js";
import {
  answers,
  asDeal,
  type DealRequest,
  isSameDeal,
  requestFor,
  seedOf,
  uncheckedDeal,
} from "../device/deals.js";
import { AttributeError, isOffline, TableError } from "../device/errors.js";
import { fetchDeal } from "../device/network.js";
import type { Save } from "../device/saves.js";
import type { Bookmark, Bookmarks } from "./bookmarks.js";
import type { ModelEvent } from "./events.js";
import type { Playthrough } from "./playthrough.js";

/** A browser keeps today's deal until midnight, so asking again seldom costs a request. */
const DAY_CHECK_MS = 300_000;

/** The table, as far as the choice of its deal needs it. */
export interface Table {
  readonly account: Account;
  readonly api?: string;
  readonly bookmarks: Bookmarks;
  readonly current: Playthrough | null;
}

/** Finds a deal on the device. */
export type LocalDealer = (variant: Variant) => Promise<DealSummary>;

/** Decides which deal is on the table: the page's own, the visitor's choice, or the game that they were playing. */
export class DealChoice {
  /** The variant on its way, or last asked for. */
  variant = DEFAULT_VARIANT;
  /** The page's own deal, as the attributes name it. */
  home: DealRequest | null = null;
  isLoading = false;
  /** Why the deal last asked for has not come. */
  failure: { error: unknown; request: DealRequest | null } | null = null;
  /** The game that was left unfinished at this table before the page loaded, if another is on it. */
  leftBehind: DealSummary | null = null;
  /** Settles when the deal last asked for has arrived or failed. */
  arrival: Promise<void> = Promise.resolve();
  readonly #table: Table;
  readonly #show: (deal: DealSummary | null) => void;
  readonly #emit: (event: ModelEvent) => void;
  #shown: Bookmark | null = null;
  /** The last request that was not for a stand-in. Null while a saved game has answered in its place. */
  #request: DealRequest | null = null;
  /** Whether the deal was asked for, or played, since the page loaded. Then no saved game takes its place. */
  #isWanted = false;
  /** Today's deal, as the server last gave it. */
  #latest: DealSummary | null = null;
  /** When the deal on the table last counted as today's. */
  #checked: { date: string | null; ticks: number } = { date: null, ticks: 0 };
  #attempt = 0;
  /** Kept so that a change of player costs no second request. */
  #homeAnswer?: Promise<DealSummary>;

  /** @param show Puts a deal on the table, or clears it. */
  constructor(table: Table, show: (deal: DealSummary | null) => void, emit: (event: ModelEvent) => void) {
    this.#table = table;
    this.#show = show;
    this.#emit = emit;
  }

  get isStandIn(): boolean {
    return this.#shown?.isStandIn === true;
  }

  /** What to ask for to leave the stand-in that is on the table; null if there is none. */
  get realDeal(): DealRequest | null {
    return this.isStandIn ? (this.#request ?? this.home) : null;
  }

  /** The page's own deal, while the table shows another or none. */
  get wayHome(): DealRequest | null {
    const { home } = this;
    const deal = this.#shown?.deal;
    if (!home || this.isLoading) return null;
    if (!deal) return this.failure?.request === home ? null : home;
    const today = this.#latest?.date ?? this.#table.account.store.clock.today();
    const isRandom = home.deal === "random" && deal.variant === home.variant && deal.date === null;
    return this.isStandIn || !(isRandom || answers(deal, home, today)) ? home : null;
  }

  /** Today's deal, where the table shows an earlier one. */
  get newDaily(): DealSummary | null {
    const latest = this.#latest;
    const shown = this.#shown?.deal;
    return latest?.date && shown?.date && latest.variant === shown.variant && latest.date > shown.date
      ? latest
      : null;
  }

  /** Clears the table for other attributes. Null stands for those that make no sense. */
  setHome(home: DealRequest | null): void {
    this.#show(null);
    this.home = home;
    this.#shown = this.#request = this.#latest = this.leftBehind = null;
    this.#homeAnswer = undefined;
  }

  reject(error: unknown, variant: Variant): void {
    this.variant = variant;
    this.#start(null, () => Promise.reject(error));
  }

  /** Opens what a page shows when it loads: the game that was being played, or else its own deal. */
  load(): void {
    const { home } = this;
    if (!home) return;
    const resumed = this.#resumable(home);
    this.#isWanted = false;
    this.#request = resumed ? null : home;
    this.#start(home, async () => resumed ?? { deal: await this.#find(home, true), isStandIn: false });
  }

  /** Looks again at the saved games, since more of them have come within reach. */
  reconsider(): void {
    const resumed = this.home && !this.#isWanted && this.#resumable(this.home);
    if (resumed && !isSameDeal(resumed.deal, this.#shown?.deal)) this.load();
    else if (this.#shown) this.leftBehind = this.#table.bookmarks.lastUnfinished(this.#shown.deal);
  }

  /**
   * Opens a deal that the visitor or the host has asked for. The game on the table stays until it arrives.
   * @param dealLocally Serves a request for a random deal while the server cannot be reached.
   */
  pick(request: DealRequest, dealLocally?: LocalDealer): void {
    const orLocal = (error: unknown): Promise<DealSummary> =>
      dealLocally && request.deal === "random" && (isOffline(error) || !this.#table.api)
        ? dealLocally(request.variant)
        : Promise.reject(error);
    this.#isWanted = true;
    this.#request = request;
    this.#start(request, async () => ({ deal: await this.#find(request).catch(orLocal), isStandIn: false }));
  }

  /** Opens a deal that is known already. Of one that is only a seed, the server may know more. */
  resume(deal: DealSummary): void {
    if (deal.status === "unchecked") {
      this.pick(requestFor(deal));
      return;
    }
    this.#isWanted = true;
    this.#request = null;
    this.#start({ variant: deal.variant, deal: "" }, async () => ({ deal, isStandIn: false }));
  }

  /** Opens a deal that is found on the device, in place of one that the server does not give. */
  standIn(dealLocally: LocalDealer): void {
    const { variant } = this;
    this.#isWanted = true;
    this.#start({ variant, deal: "random" }, async () => ({
      deal: await dealLocally(variant),
      isStandIn: true,
    }));
  }

  /** Notes that this tab is playing the game on the table. */
  keep(): void {
    const deal = this.#table.current?.deal;
    this.#isWanted = true;
    if (deal) this.#table.bookmarks.mark({ deal, isStandIn: this.isStandIn });
  }

  /**
   * An unplayed daily gives way to today's if `mayReplace` allows; for any other, `newDaily` is the offer.
   * The device's clock only says when to ask. The server says which day it is.
   */
  async checkDay(mayReplace: () => boolean): Promise<void> {
    const shown = this.#shown?.deal;
    const followsDays = [this.home?.deal, this.#request?.deal].includes("daily");
    if (!shown?.date || !followsDays || this.isLoading) return;
    const { clock } = this.#table.account.store;
    if (clock.today() !== this.#checked.date || clock.ticks() - this.#checked.ticks > DAY_CHECK_MS) {
      this.#checked = { date: clock.today(), ticks: clock.ticks() };
      await this.#fetch({ variant: shown.variant, deal: "daily" }).catch(() => {});
      this.#emit({ type: "changed" });
    }
    const deal = this.newDaily;
    if (!deal || this.isLoading) return;
    this.#homeAnswer = undefined;
    const isIdle = this.#request?.deal === "daily" && !this.#table.current?.isBegun && mayReplace();
    if (isIdle) this.#start(this.#request, async () => ({ deal, isStandIn: false }));
  }

  /** The page's own seed is asked for again, since the server may know more of it by now. */
  #resumable(home: DealRequest): Bookmark | null {
    const { inTab } = this.#table.bookmarks;
    if (inTab) return inTab.deal.variant === home.variant && inTab.deal.seed === seedOf(home) ? null : inTab;
    const deal = home.deal === "random" ? this.#table.bookmarks.lastUnfinished() : null;
    return deal && { deal, isStandIn: false };
  }

  /** Without the server, a seed still plays, and so does a deal that this device has seen. */
  async #find(request: DealRequest, isHome = false): Promise<DealSummary> {
    const { store } = this.#table.account;
    const seed = seedOf(request);
    const seeded = seed === undefined ? null : uncheckedDeal(request.variant, seed);
    if (seeded && !isSameDeal(seeded, this.#table.current?.deal)) {
      this.#shown = null;
      this.#show(seeded);
    }
    try {
      if (isHome) this.#homeAnswer ??= this.#fetch(request);
      return await ((isHome && this.#homeAnswer) || this.#fetch(request));
    } catch (error) {
      if (isHome) this.#homeAnswer = undefined;
      const seen = store.keys("game:").map((key) => asDeal(store.read<Save>(key).deal));
      const known = seen.find((deal) => deal && answers(deal, request, store.clock.today())) ?? seeded;
      if (!known) throw error;
      if (this.#table.api) this.#emit({ type: "error", error });
      return known;
    }
  }

  async #fetch(request: DealRequest): Promise<DealSummary> {
    if (!this.#table.api) throw new AttributeError("api", null, "https://…");
    const deal = asDeal(await fetchDeal(this.#table.account.client, request));
    if (!deal) throw new TableError("bad-response", "The server did not answer with a deal.");
    if (request.deal === "daily") this.#latest = deal;
    return deal;
  }

  /** Shows what `find` gives, unless another deal has been asked for by then. */
  #start(request: DealRequest | null, find: () => Promise<Bookmark>): void {
    const attempt = ++this.#attempt;
    const isAskedFor = this.#isWanted;
    this.variant = request?.variant ?? this.variant;
    this.isLoading = true;
    this.failure = null;
    this.arrival = find().then(
      (found) => (attempt === this.#attempt ? this.#arrive(found, isAskedFor) : this.arrival),
      (error) => (attempt === this.#attempt ? this.#fail(error, request) : this.arrival),
    );
    this.#emit({ type: "changed" });
  }

  #arrive(found: Bookmark, isAskedFor: boolean): void {
    const { deal } = found;
    const isNew = isAskedFor || !isSameDeal(deal, this.#shown?.deal);
    this.isLoading = false;
    this.#shown = found;
    this.variant = deal.variant;
    this.#checked = { date: deal.date, ticks: this.#table.account.store.clock.ticks() };
    this.#show(deal);
    const { bookmarks, current } = this.#table;
    bookmarks.mark(current?.isBegun ? found : null);
    this.leftBehind = isAskedFor ? null : bookmarks.lastUnfinished(deal);
    this.#emit({ type: isNew ? "ready" : "changed" });
  }

  #fail(error: unknown, request: DealRequest | null): void {
    this.isLoading = false;
    this.failure = { error, request };
    this.#emit({ type: "error", error });
  }
}
