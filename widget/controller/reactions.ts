import { deckOf, formatCard, formatMove } from "../../engine/index.js";
import { tellChange, tellDelay } from "../commentary/speech.js";
import { type Dispatch, errorDetail, type MoveDetail } from "../events.js";
import type { ModelEvent } from "../model/events.js";
import { prefersStillness } from "../view/motion.js";
import type { TableContext } from "./context.js";
import type { LazyFeatures } from "./features.js";

/** How long the winning cards have the stage before the results cover them. */
const CELEBRATION_MS = 1600;

type Parts = TableContext & { features: LazyFeatures };
type Played = Extract<ModelEvent, { type: "played" }>;

/** What follows from a change in the model: what closes, what is spoken, and what the host hears. */
export function react(table: Parts, dispatch: Dispatch, event: ModelEvent): void {
  const { model, notices, texts } = table;
  if (event.type === "cleared") {
    notices.dismissed.clear();
    table.overlays.afterPlay = null;
    leavePosition(table, false);
  } else if (event.type === "ready") {
    const { deal } = event;
    if (model.current?.isBegun) table.features.prefetch();
    dispatch("solitaire-ready", { ...deal, deck: deckOf(deal.variant, deal.seed).map(formatCard) });
  } else if (event.type === "played") {
    reactToPlay(table, event);
    tellHost(dispatch, event);
  } else if (event.type === "recorded") {
    notices.say(texts.text.recorded);
    dispatch("solitaire-record", event.win);
  } else if (event.type === "delayed") {
    tellDelay(table);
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

function reactToPlay(table: Parts, { cause, before, after }: Played): void {
  const { model, notices, overlays, features } = table;
  features.prefetch();
  // A replay shows another game, which goes on whatever happens to the visitor's elsewhere.
  if (cause === "catch-up" && overlays.replay) return;
  const signal = leavePosition(table, cause !== "catch-up");
  notices.dismissed.delete("end");
  tellChange(table, cause, before, after);
  if (cause === "catch-up") return;
  notices.playPast();
  model.choice.failure = null;
  const { afterPlay } = overlays;
  overlays.afterPlay = null;
  afterPlay?.();
  if (after.result !== "won" || cause === "restore") return;
  const delay = prefersStillness() ? 0 : CELEBRATION_MS;
  setTimeout(() => signal.aborted || features.show("results"), delay);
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
