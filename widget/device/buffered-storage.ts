import type { TextStorage } from "./platform.js";

/** Makes one record of two that were written without knowing of each other. */
export type Merge = (key: string, mine: string, theirs: string) => string;

interface Change {
  /** Null removes the record. */
  text: string | null;
  /** What the storage held when this was written, as far as was known. */
  base: string | null;
}

/**
 * A storage that never fails. What the one beneath refuses waits in memory, and is merged with
 * whatever others have written there meanwhile, so that a stale copy never overwrites a newer one.
 */
export class BufferedStorage implements TextStorage {
  readonly #beneath: TextStorage;
  readonly #merge: Merge;
  readonly #changes = new Map<string, Change>();
  readonly #seen = new Map<string, string | null>();

  constructor(beneath: TextStorage, merge: Merge) {
    this.#beneath = beneath;
    this.#merge = merge;
  }

  get(key: string): string | null {
    const change = this.#changes.get(key);
    if (change) return change.text;
    succeeds(() => this.#seen.set(key, this.#beneath.get(key)));
    return this.#seen.get(key) ?? null;
  }

  set(key: string, text: string | null): void {
    const { base } = this.#changes.get(key) ?? { base: this.#seen.get(key) ?? null };
    this.#changes.set(key, { text, base });
    this.flush();
  }

  remove(key: string): void {
    this.set(key, null);
  }

  keys(): string[] {
    let stored = [...this.#seen.keys()].filter((key) => this.#seen.get(key) !== null);
    succeeds(() => {
      stored = this.#beneath.keys();
    });
    const keys = new Set([...stored, ...this.#changes.keys()]);
    return [...keys].filter((key) => this.#changes.get(key)?.text !== null);
  }

  isDurable(key: string): boolean {
    return !this.#changes.has(key) && this.#beneath.isDurable(key);
  }

  /** Writes down what waits. Removals go last, so that a record that is being moved is never in neither place. */
  flush(): void {
    const changes = [...this.#changes];
    const refused = changes.filter(
      ([key, change]) => change.text !== null && !succeeds(() => this.#write(key, change)),
    );
    if (refused.length > 0) return;
    for (const [key, change] of changes) if (change.text === null) succeeds(() => this.#erase(key, change));
  }

  #write(key: string, change: Change): void {
    const theirs = this.#beneath.get(key);
    let text = change.text as string;
    if (theirs !== null && theirs !== change.base) text = this.#merge(key, text, theirs);
    this.#changes.set(key, { text, base: theirs });
    this.#beneath.set(key, text);
    this.#changes.delete(key);
    this.#seen.set(key, text);
  }

  /** What another has written since is not this storage's to remove. */
  #erase(key: string, { base }: Change): void {
    if (this.#beneath.get(key) === base) this.#beneath.remove(key);
    this.#changes.delete(key);
    this.#seen.delete(key);
  }
}

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}
