import { outboxOf, type Parcel, readParcel, waitingKeys } from "./state/outbox.js";
import { storedPlayer, storePlayer } from "./state/player.js";
import type { Table } from "./table.js";

const RETRY_MS = 15_000;

/** Keeps the table's wins, as the right player and when the host allows it, and calls the courier for them. */
export class Recorder {
  /** The secret that the host has set, which comes before a stored one. */
  hostPlayer: string | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly table: Table) {}

  get player(): string | null {
    const { dealer, store } = this.table;
    return this.hostPlayer ?? (dealer.api ? storedPlayer(dealer.api, store) : null);
  }

  /** What has become of the win on the table. */
  get parcel(): Parcel | null {
    return readParcel(this.table.store, this.key);
  }

  /** The keys of the wins that this table may send. */
  get waiting(): string[] {
    const { host, dealer, store } = this.table;
    return dealer.api && host.isConnected && !host.noRecord ? waitingKeys(store, outboxOf(dealer.api)) : [];
  }

  /** Catches up after a change of deal, consent or network. */
  sync(): void {
    if (!this.parcel) this.record();
    this.dispatch();
  }

  /** Keeps the game on the table for the server, if it is won. */
  record(): void {
    const { session, host, store, dealer } = this.table;
    if (session?.game.result !== "won" || host.noRecord || !dealer.api) return;
    const { deal, game, assisted } = session;
    const player = this.player ?? storePlayer(dealer.api, store);
    if (this.parcel?.player === player) return;
    const submission = { variant: deal.variant, seed: deal.seed, moves: game.log, assisted };
    store.write(this.key, { submission, player } satisfies Parcel);
    this.dispatch();
  }

  /** Comes back to the waiting wins after a while. */
  retryAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.dispatch(), milliseconds);
  }

  private dispatch(): void {
    this.table.changed();
    if (this.waiting.length === 0) return;
    this.table.loader.fetch("courier").then(
      (courier) => courier.deliver(this.table),
      () => this.retryAfter(RETRY_MS),
    );
  }

  private get key(): string {
    const { dealer, session } = this.table;
    return (
      outboxOf(dealer.api ?? "") + [session?.deal.variant, session?.deal.seed, session?.game.log].join(" ")
    );
  }
}
