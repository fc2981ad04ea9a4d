import { BufferedStorage } from "./buffered-storage.js";
import { mergeRecords } from "./merge.js";
import type { Platform, TextStorage } from "./platform.js";
import { Store } from "./store.js";

/** Gets the key of a record that has changed, or null if any may have; and its writer, if that is on this page. */
export type Watcher = (key: string | null, writer?: Store) => void;

/** What the tables of one page share: the storage, news of its changes, and knowledge of each other. */
export class Device {
  readonly storage: BufferedStorage;
  readonly tabStorage: BufferedStorage;
  /** Each table on the page, with the wins whose recording it will announce. */
  readonly winners = new Set<ReadonlySet<string>>();
  readonly #watchers = new Set<Watcher>();
  readonly #places = new Set<string>();

  constructor(readonly platform: Platform) {
    this.storage = new BufferedStorage(platform.storage, mergeRecords);
    this.tabStorage = new BufferedStorage(platform.tabStorage, mergeRecords);
  }

  /** A store that touches the device only while it is allowed to, and until then keeps its records to itself. */
  openStore(storage: BufferedStorage, isAllowed: () => boolean): Store {
    const allowed = (): BufferedStorage => {
      if (!isAllowed()) throw new Error("No consent.");
      return storage;
    };
    const change = (key: string, text: string | null): void => {
      allowed().set(key, text);
      queueMicrotask(() => this.announce(key, store));
    };
    const guarded: TextStorage = {
      get: (key) => allowed().get(key),
      set: change,
      remove: (key) => change(key, null),
      keys: () => allowed().keys(),
      isDurable: (key) => isAllowed() && storage.isDurable(key),
    };
    const store = new Store(new BufferedStorage(guarded, mergeRecords), this.platform.clock);
    return store;
  }

  /** Returns a function that ends the watch. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Tells the page's tables of a change, made here or in another tab. */
  announce(key: string | null, writer?: Store): void {
    for (const watcher of [...this.#watchers]) watcher(key, writer);
  }

  /** Numbers the tables that have the same attributes, from 0, so that each keeps a bookmark of its own. */
  takePlace(attributes: string): { place: number; leave(): void } {
    let place = 0;
    while (this.#places.has(attributes + place)) place++;
    this.#places.add(attributes + place);
    return { place, leave: () => this.#places.delete(attributes + place) };
  }
}
