import { ApiError } from "../client/index.js";
import { MAX_MOVES } from "../engine/index.js";
import { AttributeError, type DealRequest } from "./state/request.js";
import type { Table } from "./table.js";
import type { Text } from "./text/en.js";
import type { Action } from "./view/state.js";

export interface Notice {
  message: string;
  actions?: Action[];
}

/** A notice that is put into words when it is shown, so that it follows a change of language. */
export type Wording = (text: Text) => Notice;

/** What there is to say about the game as it stands, when nothing has just happened. */
export function standingNotice(table: Table): Notice | null {
  const { text, playable: game } = table;
  if (!table.session) return { message: text.loading };
  if (!game) return null;
  // The toolbar leads on too, so the end of a game is announced even if the offers cannot be loaded.
  const offers = table.loader.loaded.panels?.offers(table, game);
  if (game.result === "won") return { ...offers, message: text.won(game.moves.length) };
  if (game.loss) return { ...offers, message: text.losses[game.loss] };
  return game.moves.length < MAX_MOVES ? (offers ?? null) : { message: text.refusals["log-full"] };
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
