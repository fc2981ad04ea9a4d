import { Outbox, type Parcel } from "./state/outbox.js";
import { storedPlayer, storePlayer } from "./state/player.js";
import type { Table } from "./table.js";

/** Sends the table's wins, as the right player, when the host allows it. */
export class Recorder {
  /** The secret that the host has set, which comes before a stored one. */
  hostPlayer: string | null = null;
  private outbox: Outbox | null = null;

  constructor(private readonly table: Table) {}

  get player(): string | null {
    const { dealer, store } = this.table;
    return this.hostPlayer ?? (dealer.api ? storedPlayer(dealer.api, store) : null);
  }

  /** What has become of the win on the table. */
  get parcel(): Parcel | null {
    const { session } = this.table;
    return session && (this.outbox?.find(session) ?? null);
  }

  /** Catches up with the attributes, and sends what is waiting. */
  sync(): void {
    const { host, dealer } = this.table;
    if (this.outbox?.api !== dealer.api) {
      this.outbox?.setOpen(false);
      this.outbox = dealer.api ? this.createOutbox(dealer.api) : null;
    }
    this.outbox?.setOpen(host.isConnected && !host.noRecord);
    if (!this.parcel) this.record();
  }

  /** Queues the game on the table, if it is won. */
  record(): void {
    const { session, host, store } = this.table;
    if (session?.game.result !== "won" || host.noRecord) return;
    this.outbox?.add(session, this.player ?? storePlayer(this.outbox.api, store));
  }

  private createOutbox(api: string): Outbox {
    const { table } = this;
    let hasSaidKept = false;
    return new Outbox(api, table.store, {
      recorded(win) {
        hasSaidKept = false;
        table.say(table.text.recorded);
        table.emit("solitaire-record", win);
      },
      failed: (error) => {
        const parcel = this.parcel;
        if (parcel && !parcel.refusal && !hasSaidKept) table.say(table.text.kept);
        hasSaidKept = true;
        table.report(error);
      },
      changed: () => table.changed(),
    });
  }
}
