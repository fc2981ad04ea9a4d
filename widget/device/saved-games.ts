import type { DealSummary, Win } from "../../client/index.js";
import { type Result, VARIANTS } from "../../engine/index.js";
import { asDeal, uncheckedDeal } from "./deals.js";
import { ownerOf } from "./owners.js";
import { asLine, cardsOfKey, countMoves, gameAfter, readMoves, type Save } from "./saves.js";
import type { Store } from "./store.js";

/** A game that a player has begun on this device. */
export interface SavedGame {
  deal: DealSummary;
  moves: string;
  moveCount: number;
  result: Result;
  assisted: boolean;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The server's answer, where it has been asked for and there is one. */
  win?: Win;
}

export function readSavedGame(store: Store, key: string): SavedGame | null {
  const save = store.read<Save>(key);
  const { moves, future } = asLine(save);
  const { variant, seed } = cardsOfKey(key);
  if (!VARIANTS.includes(variant) || seed !== seed >>> 0 || !(moves || future)) return null;
  const deal = asDeal(save.deal) ?? uncheckedDeal(variant, seed);
  const result = (save.result as Result | undefined) ?? gameAfter(deal, readMoves(moves))?.result;
  return result
    ? {
        deal,
        moves,
        moveCount: countMoves(moves),
        result,
        assisted: save.assisted === true && moves !== save.wonUnaided,
        savedAt: save.savedAt ?? 0,
      }
    : null;
}

/** A player's games, the latest first. */
export function savedGames(store: Store, owner: string): SavedGame[] {
  return store
    .keys("game:")
    .flatMap((key) => (ownerOf(key) === owner && readSavedGame(store, key)) || [])
    .sort((a, b) => b.savedAt - a.savedAt);
}
