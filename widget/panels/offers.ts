import type { Game } from "../../engine/index.js";
import { finishingMoves } from "../games/index.js";
import type { Notice } from "../notices.js";
import type { Table } from "../table.js";
import { waysOn } from "../ways-on.js";
import { wordsOf } from "./text.js";

/** What to offer at the end of a game, or just before it. */
export function offers(table: Table, game: Game): Notice | undefined {
  const words = wordsOf(table);
  if (game.result !== "unfinished") {
    const results = { label: words.results, run: () => table.overlays.show("results") };
    return { message: "", actions: [...(game.loss ? waysOn(table) : [results]), ...table.dealer.newDaily()] };
  }
  const rest = finishingMoves(game);
  if (!rest) return undefined;
  const { session } = table;
  // A listener may change the deal between two moves.
  const finish = (): boolean => rest.every((move) => table.session === session && table.play(move));
  return { message: words.canFinish, actions: [{ label: words.finish, run: finish }] };
}
