import type { DealSummary } from "../../client/index.js";
import type { Account } from "../device/account.js";
import { asDeal, isSameDeal } from "../device/deals.js";
import { idOf, ownedKey } from "../device/owners.js";
import { readSavedGame, type SavedGame, savedGames } from "../device/saved-games.js";
import { saveKey } from "../device/saves.js";

export interface Bookmark {
  deal: DealSummary;
  /** It took the place of a deal that could not be loaded. */
  isStandIn: boolean;
}

/** What one table remembers for one player: the game that this tab is playing, and the games played at it. */
export class Bookmarks {
  /** Each save names the table at which it was last played by this. */
  readonly tableId: string;
  readonly #account: Account;
  readonly #owner: string;
  readonly #key: string;

  /** @param table Tells the table from the site's others. */
  constructor(account: Account, table: string, owner: string) {
    this.tableId = idOf(table);
    this.#account = account;
    this.#owner = owner;
    this.#key = ownedKey(`table:${table}`, owner);
  }

  /** The game that this tab was playing, unless it is over. */
  get inTab(): Bookmark | null {
    const { store, tabStore } = this.#account;
    const bookmark = tabStore.read<Bookmark>(this.#key);
    const deal = asDeal(bookmark.deal);
    const isUnfinished = deal && readSavedGame(store, saveKey(deal, this.#owner))?.result === "unfinished";
    return isUnfinished ? { deal, isStandIn: bookmark.isStandIn === true } : null;
  }

  /** Null says that the tab is playing nothing. */
  mark(bookmark: Bookmark | null): void {
    const { tabStore } = this.#account;
    const marked = asDeal(tabStore.read<Bookmark>(this.#key).deal);
    if (bookmark && !isSameDeal(marked, bookmark.deal)) tabStore.write(this.#key, bookmark);
    else if (marked && !bookmark) tabStore.storage.remove(this.#key);
  }

  /** The games last played at this table, in any tab, the latest first. */
  games(): SavedGame[] {
    const { store } = this.#account;
    // The saves of earlier releases name no table. Those kept a bookmark on the device, with the deal's details.
    const marked = asDeal(store.read<Bookmark>(this.#key).deal);
    return savedGames(store, this.#owner).flatMap((game) => {
      if (game.table) return game.table === this.tableId ? game : [];
      return marked && isSameDeal(game.deal, marked) ? { ...game, deal: marked } : [];
    });
  }

  /** The game last played at this table, apart from one deal's, unless it is over. */
  lastUnfinished(apartFrom?: DealSummary): DealSummary | null {
    const last = this.games().find(({ deal }) => !isSameDeal(deal, apartFrom));
    return last?.result === "unfinished" ? last.deal : null;
  }
}
