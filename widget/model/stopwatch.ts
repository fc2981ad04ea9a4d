import type { Clock } from "../device/platform.js";

export class Stopwatch {
  readonly #clock: Clock;
  #banked = 0;
  #startedAt: number | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** In milliseconds. */
  get elapsed(): number {
    return this.#banked + (this.#startedAt === null ? 0 : this.#clock.ticks() - this.#startedAt);
  }

  set elapsed(milliseconds: number) {
    this.#banked += milliseconds - this.elapsed;
  }

  get isRunning(): boolean {
    return this.#startedAt !== null;
  }

  set isRunning(isRunning: boolean) {
    this.#banked = this.elapsed;
    this.#startedAt = isRunning ? this.#clock.ticks() : null;
  }
}
