import { createClient, type DealSummary } from "../client/index.js";
import { deckOf, formatCard, type Variant } from "../engine/index.js";
import { TableError } from "./events.js";
import { explainFailure } from "./notices.js";
import { today } from "./state/clock.js";
import {
  AttributeError,
  type DealRequest,
  fetchDeal,
  isDeal,
  readApi,
  readRequest,
  readVariant,
  uncheckedDeal,
} from "./state/request.js";
import type { Unchecked } from "./state/store.js";
import type { Table } from "./table.js";
import type { Action } from "./view/state.js";

/** The game that was last played on a table with the same attributes. */
interface Bookmark {
  deal: DealSummary;
  isUnfinished: boolean;
}

/** For this long, an unfinished game comes back even if the attributes by now name another deal. */
const RESUME_MS = 12 * 3_600_000;

/** Finds the deal that the attributes or the player ask for, and puts it on the table. */
export class Dealer {
  /** The Worker's absolute URL. */
  api?: string;
  /** The variant on its way, or last asked for. */
  variant: Variant = "spider-1";
  isLoading = false;
  /** Settles when the deal last asked for has arrived or failed. */
  arrival: Promise<void> = Promise.resolve();
  /** What the attributes ask for. */
  private home?: DealRequest;
  private attempt = 0;

  constructor(private readonly table: Table) {}

  /** Starts over from the attributes. */
  follow(api: string | null | undefined): void {
    const { table } = this;
    this.api = this.home = undefined;
    table.seat(null);
    try {
      this.api = readApi(api);
      this.variant = readVariant(table.host.variant);
      this.home = readRequest(table.host);
    } catch (error) {
      this.start(null, () => Promise.reject(error));
      return;
    }
    this.open(this.home, table.store.read<Bookmark>(this.bookmarkKey));
    table.recorder.sync();
  }

  /** Opens the player's own choice. The game on the table stays until it arrives. */
  pick(request: DealRequest): void {
    this.open(request);
    void this.arrival.then(() => this.bookmark());
  }

  /** Notes the game on the table as the one to come back to after a reload. */
  bookmark(): void {
    const { session, store } = this.table;
    if (!session) return;
    const bookmark: Bookmark = { deal: session.deal, isUnfinished: session.game.result === "unfinished" };
    store.write(this.bookmarkKey, bookmark);
  }

  /** The offer of today's deal, on a daily table that shows an earlier one. */
  newDaily(): Action[] {
    const { session, text, variant } = this.table;
    const date = session?.deal.date;
    const isBehind = this.home?.deal === "daily" && date && date < today();
    return isBehind ? [{ label: text.todaysDeal, run: () => this.pick({ variant, deal: "daily" }) }] : [];
  }

  private get bookmarkKey(): string {
    return `table:${JSON.stringify([this.api, this.home, this.table.host.noPicker])}`;
  }

  private open(request: DealRequest, bookmark: Unchecked<Bookmark> = {}): void {
    const last = isDeal(bookmark.deal) ? bookmark.deal : null;
    const isRecent = request.deal === "random" || Date.now() - (bookmark.savedAt ?? 0) < RESUME_MS;
    this.start(request, async () => {
      if (last && bookmark.isUnfinished && isRecent && last.seed !== request.seed) return last;
      try {
        return await this.fetch(request);
      } catch (error) {
        // A seed plays without a server, and so does the deal that was on this table before.
        const known = last && answers(last, request) ? last : null;
        const seeded = request.seed === undefined ? null : uncheckedDeal(request.variant, request.seed);
        const fallback = known ?? seeded;
        if (!fallback) throw error;
        if (this.api) this.table.report(error);
        return fallback;
      }
    });
  }

  private async fetch(request: DealRequest): Promise<DealSummary> {
    if (request.seed !== undefined) this.table.seat(uncheckedDeal(request.variant, request.seed));
    if (!this.api) throw new AttributeError("api", null, "https://…");
    const answer = await fetchDeal(createClient(this.api), request);
    if (!isDeal(answer)) throw new TableError("bad-response", `${this.api} did not answer with a deal.`);
    return answer;
  }

  /** Without the solver, which comes from the same server, the deal can only be an unchecked one. */
  private dealLocally(): void {
    const { variant } = this;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.table.notify((text) => ({ message: text.loading }));
    this.start({ variant, deal: "random" }, () =>
      this.table.loader.fetch("help").then(
        (help) => help.findWinnableDeal(variant, seed),
        () => uncheckedDeal(variant, seed),
      ),
    );
  }

  /** Seats what `find` gives, unless another deal has been asked for by then. */
  private start(request: DealRequest | null, find: () => Promise<DealSummary>): void {
    const attempt = ++this.attempt;
    this.variant = request?.variant ?? this.variant;
    this.isLoading = true;
    this.arrival = find().then(
      (deal) => (attempt === this.attempt ? this.arrive(deal) : this.arrival),
      (error) => (attempt === this.attempt ? this.fail(error, request) : this.arrival),
    );
  }

  private arrive(deal: DealSummary): void {
    const { table } = this;
    const { status } = deal;
    this.isLoading = false;
    table.seat(deal);
    if (table.session?.game.result === "unfinished") {
      if (this.newDaily().length > 0)
        table.notify((text) => ({ message: text.olderDeal, actions: this.newDaily() }));
      else if (status !== "winnable") table.notify((text) => ({ message: text.warnings[status] }));
    }
    table.emit("solitaire-ready", { ...deal, deck: deckOf(deal.variant, deal.seed).map(formatCard) });
  }

  private fail(error: unknown, request: DealRequest | null): void {
    const { table } = this;
    this.isLoading = false;
    table.notify((text) => {
      const actions = [{ label: text.localDeal, run: () => this.dealLocally() }];
      if (request && this.api) actions.unshift({ label: text.retry, run: () => this.retry(request) });
      return { message: explainFailure(text, error, request), actions };
    });
    table.report(error);
  }

  private retry(request: DealRequest): void {
    this.table.notify(null);
    this.pick(request);
  }
}

function answers(deal: DealSummary, request: DealRequest): boolean {
  const name = request.deal === "daily" ? today() : request.deal;
  return (
    deal.variant === request.variant &&
    (deal.seed === request.seed || deal.date === name || deal.number === name)
  );
}
