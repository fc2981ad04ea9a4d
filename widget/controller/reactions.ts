import { deckOf, formatCard } from "../../engine/index.js";
import { tellChange, tellDelay } from "../commentary/speech.js";
import { type Dispatch, errorDetail } from "../events.js";
import { describeTable } from "../games/index.js";
import type { ModelEvent, Played } from "../model/events.js";
import { prefersStillness } from "../view/motion.js";
import type { TableContext } from "./context.js";
import type { LazyFeatures } from "./features.js";
import { detailOf, tellHost } from "./host-events.js";

/** How long the winning cards have the stage before the results cover them. */
const CELEBRATION_MS = 1600;

type Parts = TableContext & { features: LazyFeatures };

/** What follows from a change in the model: what closes, what is spoken, and what the host hears. */
export function react(table: Parts, dispatch: Dispatch, event: ModelEvent): void {
  const { model, notices, texts } = table;
  const { current } = model;
  if (event.type === "cleared") {
    notices.dismissed.clear();
    table.overlays.afterPlay = null;
    leavePosition(table, false);
  } else if (event.type === "ready" && current) {
    const { deal, game } = current;
    if (current.isBegun) table.features.prepare();
    notices.say(() => describeTable(texts.text, game), "outcome");
    notices.announceAgain();
    dispatch("solitaire-ready", { ...deal, deck: deckOf(deal.variant, deal.seed).map(formatCard) });
  } else if (event.type === "played" && current) {
    reactToPlay(table, event);
    tellHost(dispatch, current, event);
  } else if (event.type === "assisted" && current) {
    dispatch("solitaire-help", { ...detailOf(current, current.game), assisted: true });
  } else if (event.type === "recorded") {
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
  features.prepare();
  // A replay shows another game, which goes on whatever happens to the visitor's elsewhere.
  if (cause === "elsewhere" && overlays.replay) return;
  const signal = leavePosition(table, cause !== "elsewhere");
  notices.dismissed.delete("end");
  tellChange(table, cause, before, after);
  if (cause === "elsewhere") return;
  notices.playPast();
  model.choice.failure = null;
  const { afterPlay } = overlays;
  overlays.afterPlay = null;
  afterPlay?.();
  if (after.result !== "won" || cause === "restore") return;
  const delay = prefersStillness() ? 0 : CELEBRATION_MS;
  model.account.store.clock.after(delay, () => signal.aborted || features.show("results"));
}
