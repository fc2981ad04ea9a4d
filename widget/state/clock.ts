/** A stopwatch. */
export class Clock {
  private startedAt: number | null = null;

  constructor(private banked = 0) {}

  /** In milliseconds. */
  get elapsed(): number {
    return this.banked + (this.startedAt === null ? 0 : performance.now() - this.startedAt);
  }

  get running(): boolean {
    return this.startedAt !== null;
  }

  set running(running: boolean) {
    this.banked = this.elapsed;
    this.startedAt = running ? performance.now() : null;
  }
}

/** @example formatTime(754_000) // "12:34" */
export function formatTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The visitor's own date, as in 2026-12-25. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toJSON().slice(0, 10);
}

/** The visitor's time zone; undefined on a device that does not know it. */
export function timeZone(): string | undefined {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone === "Etc/Unknown" ? undefined : zone;
}
