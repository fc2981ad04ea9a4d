import type { DealSummary } from "../../client/index.js";
import { asDeal, isSameDeal } from "./deals.js";
import type { Store, Unchecked } from "./store.js";

/** The deal that a table last showed. The fields after `isUnfinished` are absent from the oldest records. */
export interface Bookmark {
  deal: DealSummary;
  isUnfinished: boolean;
  /** The visitor chose the deal, so it comes back even before its first move. */
  isPicked: boolean;
  /** It took the place of a deal that could not be loaded. */
  isStandIn: boolean;
  /** The deal of another bookmark, whose place this one took when the two met. */
  displaced?: DealSummary | null;
}

export function mergeBookmarks(mine: Unchecked<Bookmark>, theirs: Unchecked<Bookmark>): object {
  const other = asDeal(theirs.deal);
  const isDisplaced = theirs.isUnfinished === true && !isSameDeal(other, asDeal(mine.deal));
  return isDisplaced ? { ...mine, displaced: other } : mine;
}

/** A table's bookmark is kept twice: for this tab, which comes first, and for whichever tab opens next. */
export class Bookmarks {
  readonly #inTab: Store;
  readonly #onDevice: Store;
  readonly #key: () => string;

  constructor(inTab: Store, onDevice: Store, key: () => string) {
    this.#inTab = inTab;
    this.#onDevice = onDevice;
    this.#key = key;
  }

  read(): Unchecked<Bookmark> {
    const own = this.#inTab.read<Bookmark>(this.#key());
    const shared = this.#onDevice.read<Bookmark>(this.#key());
    return { ...(own.deal ? own : shared), displaced: shared.displaced };
  }

  write(bookmark: Bookmark): void {
    // Having been read, the old ones are replaced and not merged.
    this.read();
    this.#inTab.write(this.#key(), bookmark);
    this.#onDevice.write(this.#key(), bookmark);
  }

  /** Keeps this tab on its deal when another tab's bookmark would lead elsewhere. Until then nothing is stored. */
  pin(bookmark: Bookmark): void {
    const marked = asDeal(this.read().deal);
    const isPinned = this.#inTab.storage.get(this.#key()) !== null;
    if (marked && !(isPinned && isSameDeal(marked, bookmark.deal))) this.#inTab.write(this.#key(), bookmark);
  }
}
