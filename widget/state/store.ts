/** The number is the format's version. A later format gets a new prefix, and must go on reading this one. */
const PREFIX = "daily-solitaire:1:";

/** What was read from storage, where any field may be missing or rubbish. */
export type Unchecked<T> = { [Field in keyof T]?: unknown } & { savedAt?: number };

/** Records in `localStorage`, or in memory for as long as that is forbidden, full or broken. */
export class Store {
  private readonly memory = new Map<string, string>();

  constructor(private readonly isAllowed: () => boolean = () => true) {}

  read<T>(key: string): Unchecked<T> {
    try {
      const record = JSON.parse(this.memory.get(key) ?? this.device((s) => s.getItem(PREFIX + key)) ?? "");
      return { ...record, savedAt: Number(record.savedAt) || 0 };
    } catch {
      return {};
    }
  }

  write(key: string, record: object): void {
    this.put(key, JSON.stringify({ ...record, savedAt: Date.now() }));
  }

  keys(start: string): string[] {
    const onDevice = (this.device(Object.keys) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...this.memory.keys(), ...onDevice])].filter((key) => key.startsWith(start));
  }

  remove(key: string): void {
    this.device((storage) => storage.removeItem(PREFIX + key));
  }

  /** Moves what waits in memory to the device. A secret that is already there is never replaced. */
  persist(): void {
    for (const [key, text] of this.memory) {
      const isTaken = key.startsWith("player:") && this.device((storage) => storage.getItem(PREFIX + key));
      if (!isTaken) this.put(key, text);
    }
  }

  private put(key: string, text: string): void {
    this.memory.set(key, text);
    this.device((storage) => {
      storage.setItem(PREFIX + key, text);
      this.memory.delete(key);
    });
  }

  private device<T>(use: (storage: Storage) => T): T | null {
    try {
      return this.isAllowed() ? use(localStorage) : null;
    } catch {
      return null;
    }
  }
}
