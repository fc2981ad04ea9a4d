import type { DealSummary } from "../../client/index.js";
import type { Variant } from "../../engine/index.js";
import type { Bookmark, Bookmarks } from "../device/bookmarks.js";
import { answers, asDeal, type DealRequest, isSameDeal, uncheckedDeal } from "../device/deals.js";
import { AttributeError, TableError } from "../device/errors.js";
import type { Clock, Server } from "../device/platform.js";
import type { ModelEvent } from "./events.js";
import type { Playthrough } from "./playthrough.js";

/** For this long, an unfinished game comes back even if the attributes by now name another deal. */
const RESUME_MS = 12 * 3_600_000;

/** A browser keeps today's deal until midnight, so asking again seldom costs a request. */
const DAY_CHECK_MS = 300_000;

export interface DealChoiceParts {
  bookmarks: Bookmarks;
  clock: Clock;
  server(): Server | undefined;
  current(): Playthrough | null;
  savedGame(deal: DealSummary): Playthrough;
  /** Unchecked, and whoever has played them. */
  savedDeals(): unknown[];
  /** Puts a deal on the table, or clears it. */
  show(deal: DealSummary | null): void;
  emit(event: ModelEvent): void;
}

/** A deal, and how it came to the table. */
type Found = Pick<Bookmark, "deal"> & Partial<Bookmark>;

/** Decides which deal is on the table: the attributes', the visitor's own choice, or the game that they left. */
export class DealChoice {
  /** The variant on its way, or last asked for. */
  variant: Variant = "spider-1";
  /** What the attributes ask for. */
  home: DealRequest | null = null;
  isLoading = false;
  /** Why the deal last asked for has not come. */
  failure: { error: unknown; request: DealRequest | null } | null = null;
  /** Settles when the deal last asked for has arrived or failed. */
  arrival: Promise<void> = Promise.resolve();
  readonly #parts: DealChoiceParts;
  /** Today's deal, as the server last gave it. */
  #latest: DealSummary | null = null;
  /** When the deal on the table last counted as today's. */
  #checked: { date: string | null; ticks: number } = { date: null, ticks: 0 };
  #attempt = 0;
  #found: Found | null = null;
  /** The last request that was not for a stand-in. Null while a bookmark has answered in its place. */
  #request: DealRequest | null = null;
  /** Kept so that a change of player costs no second request. */
  #homeAnswer?: Promise<DealSummary>;

  constructor(parts: DealChoiceParts) {
    this.#parts = parts;
  }

  /** What to ask for to leave the stand-in that is on the table; null if there is none. */
  get realDeal(): DealRequest | null {
    return this.isStandIn ? (this.#request ?? this.home) : null;
  }

  get isStandIn(): boolean {
    return this.#found?.isStandIn === true;
  }

  /** Today's deal, where the table shows an earlier one. */
  get newDaily(): DealSummary | null {
    const latest = this.#latest;
    const shown = this.#found?.deal;
    return latest?.date && shown?.date && latest.variant === shown.variant && latest.date > shown.date
      ? latest
      : null;
  }

  /** Starts over from the attributes, or from a shared link that comes before them. */
  follow(home: DealRequest, linked?: DealRequest | null): void {
    this.#clear(home);
    if (linked) this.pick(linked, false);
    else this.reopen();
  }

  /** Starts over from attributes that make no sense. */
  reject(error: unknown, variant: Variant): void {
    this.#clear(null);
    this.variant = variant;
    this.#start(null, () => Promise.reject(error));
  }

  /** Opens what the table would show after a reload. */
  reopen(): void {
    const { home } = this;
    if (!home) return;
    const resumed = this.#resumable(home);
    this.#request = resumed ? null : home;
    this.#start(home, async () => resumed ?? { deal: await this.#find(home, true) });
  }

  /** Goes back to a saved game that has just come within reach, unless the visitor has a game of their own here. */
  reconsider(): void {
    const isTaken = this.#found?.isPicked || this.#parts.current()?.isBegun;
    if (isTaken) this.pin();
    else if (this.home && this.#resumable(this.home)) this.reopen();
  }

  /** Opens the visitor's own choice. The game on the table stays until it arrives. */
  pick(request: DealRequest, isChosen = true): void {
    this.#request = request;
    this.#start(request, async () => ({ deal: await this.#find(request), isPicked: true }), isChosen);
  }

  /** Opens a deal that is known already. */
  resume(deal: DealSummary): void {
    this.#request = null;
    this.#start({ variant: deal.variant, deal: "" }, async () => ({ deal, isPicked: true }), true);
  }

  /** Opens a deal that is found on the device, in place of one that the server does not give. */
  standIn(find: (variant: Variant) => Promise<DealSummary>): void {
    const { variant } = this;
    this.#start({ variant, deal: "random" }, async () => ({ deal: await find(variant), isStandIn: true }));
  }

  /** Notes the game on the table as the one to come back to. */
  bookmark(): void {
    const bookmark = this.#bookmark();
    if (bookmark) this.#parts.bookmarks.write(bookmark);
  }

  pin(): void {
    const bookmark = this.#bookmark();
    if (bookmark && !this.isLoading) this.#parts.bookmarks.pin(bookmark);
  }

  /**
   * An unplayed daily gives way to today's if `mayReplace` allows; for any other, `newDaily` is the offer.
   * The device's clock only says when to ask. The server says which day it is.
   */
  async checkDay(mayReplace: () => boolean): Promise<void> {
    const shown = this.#found?.deal;
    const followsDays = [this.home?.deal, this.#request?.deal].includes("daily");
    if (!shown?.date || !followsDays || this.isLoading) return;
    const { clock } = this.#parts;
    if (clock.today() !== this.#checked.date || clock.ticks() - this.#checked.ticks > DAY_CHECK_MS) {
      this.#checked = { date: clock.today(), ticks: clock.ticks() };
      await this.#fetch({ variant: shown.variant, deal: "daily" }).catch(() => {});
      this.#parts.emit({ type: "changed" });
    }
    const deal = this.newDaily;
    if (!deal || this.isLoading) return;
    this.#homeAnswer = undefined;
    const isIdle = this.#request?.deal === "daily" && !this.#parts.current()?.isBegun && mayReplace();
    if (isIdle) this.#start(this.#request, async () => ({ ...this.#found, deal }));
  }

  #clear(home: DealRequest | null): void {
    this.home = home;
    this.#found = this.#request = this.#latest = null;
    this.#homeAnswer = undefined;
    this.#parts.show(null);
  }

  #bookmark(): Bookmark | null {
    const current = this.#parts.current();
    if (!current) return null;
    const found = isSameDeal(this.#found?.deal, current.deal) ? this.#found : null;
    return {
      deal: current.deal,
      isUnfinished: current.game.result === "unfinished",
      isPicked: found?.isPicked === true,
      isStandIn: found?.isStandIn === true,
    };
  }

  #resumable(home: DealRequest): Found | null {
    const bookmark = this.#parts.bookmarks.read();
    const deal = asDeal(bookmark.deal);
    if (!deal || !bookmark.isUnfinished || deal.seed === home.seed) return null;
    const saved = this.#parts.savedGame(deal);
    const isRandom = home.deal === "random";
    const isPicked = bookmark.isPicked !== false;
    // The oldest bookmarks do not say, but a stand-in is the only deal without a name.
    const isStandIn = bookmark.isStandIn ?? !(deal.date || deal.number);
    const isWanted = saved.isBegun
      ? saved.game.result === "unfinished"
      : (isPicked || isRandom) && !isStandIn;
    const isRecent = isRandom || this.#parts.clock.now() - (bookmark.savedAt ?? 0) < RESUME_MS;
    return isWanted && isRecent ? { deal, isPicked, isStandIn: isStandIn === true } : null;
  }

  /** Without the server, a seed still plays, and so does a deal that this device has seen. */
  async #find(request: DealRequest, isHome = false): Promise<DealSummary> {
    const { bookmarks, savedDeals, clock } = this.#parts;
    const seeded = request.seed === undefined ? null : uncheckedDeal(request.variant, request.seed);
    if (seeded && !isSameDeal(seeded, this.#parts.current()?.deal)) this.#parts.show(seeded);
    try {
      if (isHome) this.#homeAnswer ??= this.#fetch(request);
      return await ((isHome && this.#homeAnswer) || this.#fetch(request));
    } catch (error) {
      if (isHome) this.#homeAnswer = undefined;
      const seen = [bookmarks.read().deal, ...savedDeals()].map(asDeal);
      const known = seen.find((deal) => deal && answers(deal, request, clock.today())) ?? seeded;
      if (!known) throw error;
      if (this.#parts.server()) this.#parts.emit({ type: "error", error });
      return known;
    }
  }

  async #fetch(request: DealRequest): Promise<DealSummary> {
    const server = this.#parts.server();
    if (!server) throw new AttributeError("api", null, "https://…");
    const deal = asDeal(await server.deal(request));
    if (!deal) throw new TableError("bad-response", "The server did not answer with a deal.");
    if (request.deal === "daily") this.#latest = deal;
    return deal;
  }

  /** Shows what `find` gives, unless another deal has been asked for by then. */
  #start(request: DealRequest | null, find: () => Promise<Found>, isChosen = false): void {
    const attempt = ++this.#attempt;
    this.variant = request?.variant ?? this.variant;
    this.isLoading = true;
    this.failure = null;
    this.arrival = find().then(
      (found) => (attempt === this.#attempt ? this.#arrive(found, isChosen) : this.arrival),
      (error) => (attempt === this.#attempt ? this.#fail(error, request) : this.arrival),
    );
    this.#parts.emit({ type: "changed" });
  }

  #arrive(found: Found, isChosen: boolean): void {
    const { deal } = found;
    const isNew = isChosen || !isSameDeal(deal, this.#found?.deal);
    this.isLoading = false;
    this.#found = found;
    this.variant = deal.variant;
    this.#checked = { date: deal.date, ticks: this.#parts.clock.ticks() };
    this.#parts.show(deal);
    if (isChosen) this.bookmark();
    else this.pin();
    if (isNew) this.#parts.emit({ type: "ready", deal });
    this.#parts.emit({ type: "changed" });
  }

  #fail(error: unknown, request: DealRequest | null): void {
    this.isLoading = false;
    this.failure = { error, request };
    this.#parts.emit({ type: "error", error });
    this.#parts.emit({ type: "changed" });
  }
}
