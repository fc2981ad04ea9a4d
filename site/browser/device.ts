// What the tables of this site keep on the device.
import { pageDevice } from "../../widget/browser/device.js";
import { visitorOf } from "../../widget/device/account.js";
import type { SavedGame } from "../../widget/device/saved-games.js";

export type { SavedGame };

export const visitor = visitorOf(pageDevice(), location.origin);

let games: SavedGame[] | undefined;

/** Newest first. A page asks many times for each drawing, so they are read once for each change. */
export function savedGames(): SavedGame[] {
  games ??= visitor.games();
  return games;
}

/** The watcher is told whether the server knows of the change too: a recorded win, a name, another player. */
export function watchDevice(watcher: (isOnServer: boolean) => void): void {
  let [secret, waiting] = [visitor.secret, visitor.waitingWins().length];
  visitor.watch((key) => {
    games = undefined;
    const before = { secret, waiting };
    secret = visitor.secret;
    if (key === null || key.startsWith("win:")) waiting = visitor.waitingWins().length;
    watcher(key === "renamed" || secret !== before.secret || waiting < before.waiting);
  });
  document.addEventListener("solitaire-record", () => watcher(true));
}

/** Asks the browser not to clear the storage by itself. Some ask the visitor, so it waits until there is a player to lose. */
export async function protectStorage(): Promise<void> {
  // Pages on plain HTTP have no storage manager.
  await navigator.storage?.persist?.();
}
