import type { TableContext } from "../controller/context.js";
import type { Situation } from "../controller/notices.js";
import { describeGame } from "../controller/wording.js";
import { declineGuestGames } from "../device/choices.js";
import { countMoves } from "../device/saves.js";
import { displacedDeal, switchCopy } from "../model/set-aside.js";
import type { Action } from "../view/state.js";

type Parts = Pick<TableContext, "model" | "texts">;

/** The way from a stand-in to the real deal, and from an old daily to today's. */
export function betterDeals(parts: Parts): Situation[] {
  const { choice } = parts.model;
  const { newDaily, realDeal } = choice;
  const { text } = parts.texts;
  const offers: Situation[] = [];
  if (realDeal) {
    const actions = [{ label: text.realDeal, run: () => choice.pick(realDeal) }];
    offers.push({ id: "stand-in", message: text.standInNote, actions });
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
export function otherGames({ model, texts }: Parts): Situation[] {
  const { text } = texts;
  const displaced = displacedDeal(model);
  const copy = model.current?.others[0];
  const offers: Situation[] = [];
  if (copy) {
    const action = { label: text.switchCopy, run: () => switchCopy(model) };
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
    const decline = (): void => {
      declineGuestGames(model.account);
      model.sync();
    };
    const actions = [
      { label: text.bringGames, run: () => model.account.takeGuestGames() },
      { label: text.leaveGames, run: decline },
    ];
    offers.push({ id: "guest", message: text.guestGames, actions });
  }
  return offers;
}

export const actionsOf = (offers: Situation[]): Action[] => offers.flatMap(({ actions }) => actions ?? []);

/** What a player can do about a game that is not to be won from here. */
export function waysOn({ model, texts, moves }: Parts & Pick<TableContext, "moves">): Action[] {
  const { text } = texts;
  const restart = { label: text.restart, run: () => moves.restart() };
  if (!model.current?.game.rules.decidedByDeal)
    return [{ label: text.undo, run: () => moves.undo() }, restart];
  if (model.settings.noPicker) return [restart];
  return [
    { label: text.winnableDeal, run: () => model.choice.pick({ variant: model.variant, deal: "random" }) },
  ];
}
