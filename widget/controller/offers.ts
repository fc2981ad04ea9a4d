import { countMoves } from "../model/saves.js";
import type { Action } from "../view/state.js";
import type { TableContext } from "./context.js";
import type { StandingNotice } from "./notices.js";
import { describeGame } from "./wording.js";

type Parts = Pick<TableContext, "model" | "texts">;

/** The way from a stand-in to the real deal, and from an old daily to today's. */
export function betterDeals({ model: { choice }, texts: { text } }: Parts): StandingNotice[] {
  const { realDeal, newDaily } = choice;
  const offers: StandingNotice[] = [];
  if (realDeal) {
    const action = { label: text.realDeal, run: () => choice.pick(realDeal) };
    offers.push({ id: "stand-in", message: text.standInNote, actions: [action] });
  }
  if (newDaily) {
    const run = (): void => choice.pick({ variant: newDaily.variant, deal: "daily" });
    offers.push({
      id: `day ${newDaily.date}`,
      message: text.olderDeal,
      actions: [{ label: text.todaysDeal, run }],
    });
  }
  return offers;
}

/** Games that the visitor would otherwise lose sight of. */
export function otherGames({ model, texts }: Parts): StandingNotice[] {
  const { text } = texts;
  const { displaced } = model.choice;
  const copy = model.current?.others[0];
  const offers: StandingNotice[] = [];
  if (copy) {
    const action = { label: text.switchCopy, run: () => model.actions.switchCopy() };
    const message = text.otherCopy(countMoves(copy.moves));
    offers.push({ id: `copies ${model.current?.others.length}`, message, actions: [action] });
  }
  if (displaced) {
    const action = { label: text.resume, run: () => model.choice.resume(displaced) };
    offers.push({
      id: "displaced",
      message: text.savedGame(describeGame(texts, displaced)),
      actions: [action],
    });
  }
  if (model.account.mayTakeGuestGames) {
    const actions = [
      { label: text.bringGames, run: () => model.bringGuestGames() },
      { label: text.leaveGames, run: () => model.leaveGuestGames() },
    ];
    offers.push({ id: "guest", message: text.guestGames, actions });
  }
  return offers;
}

export const actionsOf = (offers: StandingNotice[]): Action[] =>
  offers.flatMap(({ actions }) => actions ?? []);

/** What a player can do about a game that is not to be won from here. */
export function waysOn({ model, texts: { text }, moves }: Parts & Pick<TableContext, "moves">): Action[] {
  const restart = { label: text.restart, run: () => moves.restart() };
  if (!model.current?.game.rules.decidedByDeal)
    return [{ label: text.undo, run: () => moves.undo() }, restart];
  if (model.settings.noPicker) return [restart];
  return [
    { label: text.winnableDeal, run: () => model.choice.pick({ variant: model.variant, deal: "random" }) },
  ];
}
