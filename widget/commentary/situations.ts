import type { ApiError } from "../../client/index.js";
import { MAX_MOVES } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import type { Situation } from "../controller/notices.js";
import type { Text } from "../controller/texts.js";
import type { AttributeError } from "../device/errors.js";
import { finishingMoves } from "../games/index.js";
import type { Playthrough } from "../model/playthrough.js";
import { actionsOf, betterDeals, otherGames, waysOn } from "./offers.js";

type Parts = Pick<TableContext, "model" | "texts" | "display" | "moves" | "features">;

/** What there is to say about the table as it stands, the most pressing first. */
export function situations(parts: Parts): Situation[] {
  const { current, account, settings } = parts.model;
  const { text } = parts.texts;
  if (!current) return [failure(parts) ?? { id: "loading", message: text.loading }];
  // A host that has switched storage off knows of it, and tells its visitors itself.
  const isUnsaved = current.isBegun && !current.isKept && !settings.noStorage;
  return [
    failure(parts),
    ...otherGames(parts),
    ending(parts, current) ?? finish(parts, current),
    ...betterDeals(parts),
    account.identity.signInProblem ? { id: "sign-in", message: text.notSignedIn } : null,
    isUnsaved ? { id: "unsaved", message: text.notSaved } : null,
    warning(parts, current),
  ].filter((situation) => situation !== null);
}

function failure({ model, texts: { text }, features }: Parts): Situation | null {
  const { choice } = model;
  if (!choice.failure) return null;
  const { error, request } = choice.failure;
  const actions = [{ label: text.localDeal, run: () => features.dealLocally() }];
  if (request && model.api) actions.unshift({ label: text.retry, run: () => choice.pick(request) });
  return { id: "failure", message: explain(text, error, request?.deal), actions };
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

function finish({ model, moves, texts: { text } }: Parts, playthrough: Playthrough): Situation | null {
  const rest = finishingMoves(playthrough.game);
  // A listener may change the deal between two moves.
  const run = (): unknown => rest?.every((move) => model.current === playthrough && moves.play(move));
  return rest && { id: "finish", message: text.canFinish, actions: [{ label: text.finish, run }] };
}

function warning({ model, texts }: Parts, { game, deal }: Playthrough): Situation | null {
  if (model.choice.isLoading || game.result !== "unfinished" || deal.status === "winnable") return null;
  return { id: "status", message: texts.text.warnings[deal.status] };
}
