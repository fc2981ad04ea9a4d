import { MAX_MOVES } from "../../engine/index.js";
import type { TableContext } from "../controller/context.js";
import type { StandingNotice } from "../controller/notices.js";
import { ending } from "../controller/standing.js";
import { finishingMoves } from "../games/index.js";
import type { Playthrough } from "../model/playthrough.js";
import { explainedFailure } from "./failure.js";
import { actionsOf, betterDeals, otherGames, waysOn } from "./offers.js";
import { commentsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "texts" | "display" | "moves" | "requests">;

/** What there is to offer or to warn of, the most pressing first. */
export function standingNotices(parts: Parts): StandingNotice[] {
  const { current, account, settings } = parts.model;
  const failure = explainedFailure(parts);
  if (!current) return failure ? [failure] : [];
  const text = commentsOf(parts);
  // A host that has switched storage off knows of it, and tells its visitors itself.
  const isUnsaved = current.isBegun && !current.isKept && !settings.noStorage;
  const notices = [
    failure,
    ...otherGames(parts),
    endWithWaysOn(parts, current) ?? finish(parts, current),
    ...betterDeals(parts),
    account.identity.signInProblem ? { id: "sign-in", message: text.notSignedIn } : null,
    isUnsaved ? { id: "unsaved", message: text.notSaved } : null,
  ];
  return notices.filter((notice) => notice !== null);
}

function endWithWaysOn(parts: Parts, playthrough: Playthrough): StandingNotice | null {
  const { display, requests } = parts;
  const { game } = playthrough;
  const text = commentsOf(parts);
  const end = ending(parts, playthrough);
  if (!end) return game.moves.length < MAX_MOVES ? null : { id: "end", message: text.refusals["log-full"] };
  const results = [{ label: text.results, run: () => requests.show("results") }];
  const review = display.noHints ? [] : [{ label: text.review, run: () => requests.review(game.moves) }];
  const actions = game.loss ? [...waysOn(parts), ...review] : results;
  const message = game.loss ? text.losses[game.loss] : end.message;
  return { ...end, message, actions: [...actions, ...actionsOf(betterDeals(parts))] };
}

function finish(parts: Parts, playthrough: Playthrough): StandingNotice | null {
  const { model, moves } = parts;
  const text = commentsOf(parts);
  const rest = finishingMoves(playthrough.game);
  // A listener may change the deal between two moves.
  const run = (): unknown => rest?.every((move) => model.current === playthrough && moves.play(move));
  return rest && { id: "finish", message: text.canFinish, actions: [{ label: text.finish, run }] };
}
