import { ApiError } from "../client/index.js";
import { MAX_MOVES } from "../engine/index.js";
import { finishingMoves } from "./input/choose.js";
import { AttributeError, type DealRequest } from "./state/request.js";
import type { Table } from "./table.js";
import type { Text } from "./text/en.js";
import type { Action } from "./view/controls.js";

export interface Notice {
  message: string;
  actions?: Action[];
}

/** A notice that is put into words when it is shown, so that it follows a change of language. */
export type Wording = (text: Text) => Notice;

/** What there is to say about the game as it stands, when nothing has just happened. */
export function standingNotice(table: Table): Notice | null {
  const { text, playable: game, dealer } = table;
  if (!table.session) return { message: text.loading };
  if (!game) return null;
  if (game.result === "won") {
    const results = { label: text.results, run: () => table.overlays.show("results") };
    return { message: text.won(game.moves.length), actions: [results, ...dealer.newDaily()] };
  }
  if (game.loss)
    return { message: text.losses[game.loss], actions: [...waysOn(table), ...dealer.newDaily()] };
  if (game.moves.length === MAX_MOVES) {
    return {
      message: text.refusals["log-full"],
      actions: [{ label: text.restart, run: () => table.restart() }],
    };
  }
  const rest = finishingMoves(game);
  return (
    rest && { message: text.canFinish, actions: [{ label: text.finish, run: () => table.playAll(rest) }] }
  );
}

/** What a player can do about a game that is not to be won from here. */
export function waysOn(table: Table): Action[] {
  const { text, variant } = table;
  const restart = { label: text.restart, run: () => table.restart() };
  if (table.layout.movesDecide) return [{ label: text.undo, run: () => table.undo() }, restart];
  if (table.host.noPicker) return [restart];
  return [{ label: text.winnableDeal, run: () => table.dealer.pick({ variant, deal: "random" }) }];
}

/** Why no deal came. */
export function explainFailure(text: Text, error: unknown, request: DealRequest | null): string {
  if (error instanceof AttributeError) {
    return error.value === null
      ? text.noApi
      : text.badAttribute(`${error.attribute}="${error.value}"`, error.examples);
  }
  if (!(error instanceof ApiError && error.status)) return text.unreachable;
  return error.status === 404 && error.problem
    ? text.noSuchDeal(request?.deal ?? "")
    : text.unavailable(error.status);
}
