import type { BufferedStorage } from "./buffered-storage.js";
import type { Clock } from "./platform.js";

/** What was read from storage, where any field may be missing or rubbish. */
export type Unchecked<T> = { [Field in keyof T]?: unknown } & { savedAt?: number };

export function parseRecord<T>(text: string | null): Unchecked<T> {
  try {
    const record = JSON.parse(text ?? "");
    return { ...record, savedAt: Number(record.savedAt) || 0 };
  } catch {
    return {};
  }
}

/** JSON records, each stamped with the time of its writing. */
export class Store {
  constructor(
    readonly storage: BufferedStorage,
    readonly clock: Clock,
  ) {}

  read<T>(key: string): Unchecked<T> {
    return parseRecord(this.storage.get(key));
  }

  write<T extends object>(key: string, record: T): void {
    this.storage.set(key, JSON.stringify({ ...record, savedAt: this.clock.now() }));
  }

  keys(start: string): string[] {
    return this.storage.keys().filter((key) => key.startsWith(start));
  }
}
