import type { DealSummary } from "../../client/index.js";
import type { Variant } from "../../engine/index.js";
import type { Clock } from "./platform.js";

/** A browser keeps the answer until midnight, so asking again seldom costs a request. */
const WHILE_AGREED_MS = 600_000;
const WHILE_IN_DOUBT_MS = 60_000;

/** Finds out when a newer daily has opened. The device's clock only says when to ask; the server says which day it is. */
export class DayWatch {
  /** Today's deal, as the server last gave it. */
  latest: DealSummary | null = null;
  readonly #clock: Clock;
  #askedOn = "";
  #askedAt = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Notes that the deal on the table counts as current on this date of the device's. */
  settle(deviceDate: string): void {
    this.#askedOn = deviceDate;
    this.#askedAt = this.#clock.ticks();
  }

  /** Asks for today's deal if it is time to, and returns whether it was. */
  async check(shown: DealSummary, fetchToday: (variant: Variant) => Promise<DealSummary>): Promise<boolean> {
    const today = this.#clock.today();
    const pause = (this.newerThan(shown) ?? shown).date === today ? WHILE_AGREED_MS : WHILE_IN_DOUBT_MS;
    if (today === this.#askedOn && this.#clock.ticks() - this.#askedAt < pause) return false;
    this.settle(today);
    this.latest = await fetchToday(shown.variant).catch(() => this.latest);
    return true;
  }

  newerThan({ variant, date }: DealSummary): DealSummary | null {
    const { latest } = this;
    return latest?.date && date && latest.variant === variant && latest.date > date ? latest : null;
  }
}
