import { MAX_MOVES } from "../../engine/index.js";
import { finishingMoves } from "../games/index.js";
import type { Playthrough } from "../model/playthrough.js";
import type { TableContext } from "./context.js";
import type { StandingNotice } from "./notices.js";
import { actionsOf, betterDeals, otherGames, waysOn } from "./offers.js";
import { explainFailure } from "./wording.js";

type Parts = Pick<TableContext, "model" | "texts" | "display" | "moves" | "requests">;

/** What there is to say about the table as it stands, the most pressing first. */
export function standingNotices(parts: Parts): StandingNotice[] {
  const { current, choice } = parts.model;
  const loading = { id: "loading", message: parts.texts.text.loading };
  if (!current) return [failure(parts) ?? loading];
  const [deals, warning] = [betterDeals(parts), choice.isLoading ? null : warningOf(parts, current)];
  // A stand-in's one notice says both that it is one and that it may not be winnable.
  if (warning && choice.realDeal) deals[0].message += ` ${warning.message}`;
  const notices = [
    failure(parts),
    ...otherGames(parts),
    ending(parts, current),
    ...deals,
    signInFailure(parts),
    unsaved(parts, current),
    choice.realDeal ? null : warning,
  ];
  return notices.filter((notice) => notice !== null);
}

function failure({ model, texts: { text }, requests }: Parts): StandingNotice | null {
  const { choice } = model;
  if (!choice.failure) return null;
  const { error, request } = choice.failure;
  const actions = [{ label: text.localDeal, run: () => requests.dealLocally() }];
  if (request && model.api) actions.unshift({ label: text.retry, run: () => choice.retry() });
  return { id: "failure", message: explainFailure(text, error, request), actions };
}

function ending(parts: Parts, playthrough: Playthrough): StandingNotice | null {
  const { model, texts, display, requests, moves } = parts;
  const { text } = texts;
  const { game } = playthrough;
  const onward = actionsOf(betterDeals(parts));
  if (game.result === "won") {
    const results = { label: text.results, run: () => requests.show("results") };
    return { id: "end", message: text.won(game.moves.length), actions: [results, ...onward] };
  }
  if (game.loss) {
    const review = display.noHints ? [] : [{ label: text.review, run: () => requests.review(game.moves) }];
    return { id: "end", message: text.losses[game.loss], actions: [...waysOn(parts), ...review, ...onward] };
  }
  if (game.moves.length >= MAX_MOVES) return { id: "end", message: text.refusals["log-full"] };

  const rest = finishingMoves(game);
  // A listener may change the deal between two moves.
  const run = (): unknown => rest?.every((move) => model.current === playthrough && moves.play(move));
  return rest && { id: "finish", message: text.canFinish, actions: [{ label: text.finish, run }] };
}

function warningOf({ texts: { text } }: Parts, { deal, game }: Playthrough): StandingNotice | null {
  if (deal.status === "winnable" || game.result !== "unfinished") return null;
  return { id: "status", message: text.warnings[deal.status] };
}

function signInFailure({ model, texts: { text } }: Parts): StandingNotice | null {
  return model.account.identity.signInProblem ? { id: "sign-in", message: text.notSignedIn } : null;
}

/** A host that has switched storage off knows of it, and tells its visitors itself. */
function unsaved({ model, texts: { text } }: Parts, { isBegun, isKept }: Playthrough): StandingNotice | null {
  return isBegun && !isKept && !model.settings.noStorage ? { id: "unsaved", message: text.notSaved } : null;
}
