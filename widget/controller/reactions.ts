import { deckOf, formatCard, formatMove, type Game } from "../../engine/index.js";
import { type Dispatch, errorDetail, type MoveDetail } from "../events.js";
import { describeOutcome, describeUndo } from "../games/describe.js";
import type { Cause, ModelEvent } from "../model/events.js";
import type { TableContext } from "./context.js";
import type { Text } from "./texts.js";
import { describeDelivery } from "./wording.js";

/** How long the winning cards have the stage before the results cover them. */
const CELEBRATION_MS = 1600;

type Played = Extract<ModelEvent, { type: "played" }>;

/** What follows from a change in the model: what closes, what is spoken, and what the host hears. */
export function react(table: TableContext, dispatch: Dispatch, event: ModelEvent): void {
  const { model, notices, texts } = table;
  if (event.type === "cleared") {
    notices.dismissed.clear();
    leavePosition(table, false);
  } else if (event.type === "ready") {
    const { deal } = event;
    if (model.current?.isBegun) table.requests.prefetch();
    dispatch("solitaire-ready", { ...deal, deck: deckOf(deal.variant, deal.seed).map(formatCard) });
  } else if (event.type === "played") {
    reactToPlay(table, event);
    tellHost(dispatch, event);
  } else if (event.type === "recorded") {
    notices.say(texts.text.recorded);
    dispatch("solitaire-record", event.win);
  } else if (event.type === "delayed") {
    if (model.win?.delayed) notices.say(describeDelivery(texts.text, model));
  } else if (event.type === "error") {
    dispatch("solitaire-error", errorDetail(event.error));
  }
  table.overlays.panel?.update?.();
  table.requestRender();
}

/** Drops all that belonged to the position before. */
function leavePosition({ overlays, notices }: TableContext, isOwnDoing: boolean): AbortSignal {
  const { panel } = overlays;
  overlays.open({ panel: isOwnDoing || panel?.isAboutGame ? null : panel });
  notices.show(null);
  return overlays.newTask();
}

function reactToPlay(table: TableContext, { cause, before, after }: Played): void {
  const { model, notices, overlays, texts, requests } = table;
  requests.prefetch();
  // A replay shows another game, which goes on whatever happens to the visitor's elsewhere.
  if (cause === "catch-up" && overlays.replay) return;
  const signal = leavePosition(table, cause !== "catch-up");
  notices.dismissed.delete("end");
  notices.say(describeChange(texts.text, cause, before, after));
  if (cause === "catch-up") return;
  notices.playPast();
  model.choice.dismissFailure();
  if (after.result !== "won" || cause === "restore") return;
  const delay = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : CELEBRATION_MS;
  setTimeout(() => signal.aborted || requests.show("results"), delay);
}

function describeChange(text: Text, cause: Cause, before: Game, after: Game): string {
  if (cause === "move") return describeOutcome(text, before, after);
  if (cause === "undo") return describeUndo(text, before, after);
  return cause === "restart" ? text.restarted : text.atMove(after.moves.length);
}

/** A game that ended elsewhere or earlier has had its event, and a host may give a prize for each. */
function tellHost(dispatch: Dispatch, { cause, after }: Played): void {
  const last = after.moves.at(-1);
  const detail: MoveDetail = {
    move: last ? formatMove(last) : null,
    moves: after.log,
    moveCount: after.moves.length,
    score: after.score,
  };
  if (cause === "move") dispatch("solitaire-move", detail);
  dispatch("solitaire-change", detail);
  if (after.result === "unfinished" || (cause !== "move" && cause !== "load")) return;
  dispatch(after.result === "won" ? "solitaire-win" : "solitaire-lose", detail);
}
