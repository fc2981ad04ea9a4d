import type { DealSummary, Stars, Win } from "../../client/index.js";
import { type Result, VARIANTS } from "../../engine/index.js";
import { asDeal, uncheckedDeal } from "./deals.js";
import { ownerOf } from "./owners.js";
import { attemptsOf, cardsOfKey, countMoves, gameAfter, readMoves, type Save } from "./saves.js";
import { asBest, better, worthOf } from "./stars.js";
import type { Store } from "./store.js";

/** A game that a player has begun on this device. The moves and the result are those of the present attempt. */
export interface SavedGame {
  deal: DealSummary;
  moves: string;
  moveCount: number;
  result: Result;
  assisted: boolean;
  /** Of the best win in any attempt; null without one. */
  stars: Stars | null;
  /** Whether it was won while it was an open daily. */
  onTime: boolean;
  /** The id of the table at which it was last played. */
  table?: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The server's answer, where it has been asked for and there is one. */
  win?: Win;
}

export function readSavedGame(store: Store, key: string): SavedGame | null {
  const save = store.read<Save>(key);
  const { earlier, present, later } = attemptsOf(save);
  const { moves } = present;
  const { variant, seed } = cardsOfKey(key);
  const isBegun = [...earlier, present, ...later].some((line) => line.moves || line.future);
  if (!VARIANTS.includes(variant) || seed !== seed >>> 0 || !isBegun) return null;
  const deal = asDeal(save.deal) ?? uncheckedDeal(variant, seed);
  const result = (save.result as Result | undefined) ?? gameAfter(deal, readMoves(moves))?.result;
  if (!result) return null;

  const { savedAt = 0 } = save;
  const moveCount = countMoves(moves);
  const assisted = save.assisted === true && moves !== save.wonUnaided;
  const best = better(
    asBest(save.best),
    result === "won" ? worthOf(deal, moveCount, assisted, savedAt) : null,
  );
  const table = typeof save.table === "string" ? save.table : undefined;
  return { deal, moves, moveCount, result, assisted, stars: null, onTime: false, ...best, table, savedAt };
}

/** A player's games, the latest first. */
export function savedGames(store: Store, owner: string): SavedGame[] {
  return store
    .keys("game:")
    .flatMap((key) => (ownerOf(key) === owner && readSavedGame(store, key)) || [])
    .sort((a, b) => b.savedAt - a.savedAt);
}
