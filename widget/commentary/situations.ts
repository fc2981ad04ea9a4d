import type { ApiError } from "../../client/index.js";
import { type Game, MAX_MOVES } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import type { Situation } from "../controller/notices.js";
import type { Text } from "../controller/texts.js";
import type { AttributeError } from "../device/errors.js";
import { finishingMoves, passOfferedNothing } from "../games/index.js";
import type { Playthrough } from "../model/playthrough.js";
import { actionsOf, betterDeals, gameOffers, leftBehind, wayHome, waysOn } from "./offers.js";

type Parts = Pick<TableContext, "model" | "texts" | "display" | "moves" | "features" | "choose">;

const finishable = new WeakMap<Game, boolean>();

/** What there is to say about the table as it stands, the most pressing first. */
export function situations(parts: Parts): Situation[] {
  const { current, settings } = parts.model;
  const { text } = parts.texts;
  if (!current) return [failure(parts) ?? { id: "loading", message: text.loading }];
  // A host that has switched storage off knows of it, and tells its visitors itself.
  const isUnsaved = current.isBegun && !current.isKept && !settings.noStorage;
  return [
    failure(parts),
    signIn(parts),
    ...gameOffers(parts),
    leftBehind(parts),
    ending(parts, current) ?? finish(parts, current) ?? idleStock(parts, current),
    warning(parts, current),
    ...betterDeals(parts),
    isUnsaved ? { id: "unsaved", message: text.notSaved } : null,
  ].filter((situation) => situation !== null);
}

function signIn({ model: { account }, texts: { text } }: Parts): Situation | null {
  if (!account.identity.signInProblem) return null;
  return {
    id: "sign-in",
    message: account.player.source === "token" ? text.notSignedIn : text.playingAsGuest,
  };
}

function failure(parts: Parts): Situation | null {
  const { model, features } = parts;
  const { text } = parts.texts;
  const { choice } = model;
  if (!choice.failure) return null;
  const { error, request } = choice.failure;
  const actions = [{ label: text.localDeal, run: () => features.dealLocally() }];
  if (request && model.api) actions.unshift({ label: text.retry, run: () => choice.pick(request) });
  return {
    id: "failure",
    message: explain(text, error, request?.deal),
    actions: [...actions, ...actionsOf([wayHome(parts)])],
  };
}

/** Why no deal came, in words for the visitor where the error's own are for the page's developer. */
function explain(text: Text, error: unknown, deal: string | number = ""): string {
  const { attribute, value, examples = "", status, problem } = error as Partial<AttributeError & ApiError>;
  if (attribute) return value === null ? text.noApi : text.badAttribute(`${attribute}="${value}"`, examples);
  if (!status) return text.unreachable;
  return status === 404 && problem ? text.noSuchDeal(deal) : text.unavailable(status);
}

function ending(parts: Parts, { game }: Playthrough): Situation | null {
  const { display, features } = parts;
  const { text } = parts.texts;
  if (game.result === "unfinished") {
    return game.moves.length < MAX_MOVES ? null : { id: "end", message: text.refusals["log-full"] };
  }
  const results = [{ label: text.results, run: () => features.show("results") }];
  const review = display.noHints ? [] : [{ label: text.review, run: () => features.review(game.moves) }];
  const actions = game.loss ? [...waysOn(parts), ...review] : results;
  const message = game.loss ? text.losses[game.loss] : text.won(game.moves.length);
  return { id: "end", message, actions: [...actions, ...actionsOf(betterDeals(parts))] };
}

function finish({ moves, texts: { text } }: Parts, { game }: Playthrough): Situation | null {
  // The table is drawn each second, and trying a finish can take a few milliseconds.
  if (!finishable.has(game)) finishable.set(game, finishingMoves(game) !== null);
  const actions = [{ label: text.finish, run: () => moves.finish() }];
  return finishable.get(game) ? { id: "finish", message: text.canFinish, actions } : null;
}

/** It offers no way out, since a move among the columns may be all that the game needs. */
function idleStock({ texts: { text } }: Parts, { game }: Playthrough): Situation | null {
  return passOfferedNothing(game) ? { id: `stock ${game.moves.length}`, message: text.nothingInStock } : null;
}

function warning({ model, texts }: Parts, { game, deal }: Playthrough): Situation | null {
  const mayBeCheckedSoon = model.choice.isLoading && deal.status === "unchecked";
  if (mayBeCheckedSoon || game.result !== "unfinished" || deal.status === "winnable") return null;
  return { id: "status", message: texts.text.warnings[deal.status] };
}
