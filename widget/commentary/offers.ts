import type { TableContext } from "../controller/context.js";
import type { StandingNotice } from "../controller/notices.js";
import { standIn } from "../controller/standing.js";
import { describeGame } from "../controller/wording.js";
import { declineGuestGames } from "../model/choices.js";
import { countMoves } from "../model/saves.js";
import { displacedDeal, switchCopy } from "../model/set-aside.js";
import type { Action } from "../view/state.js";
import { commentsOf } from "./words.js";

type Parts = Pick<TableContext, "model" | "texts">;

/** The way from a stand-in to the real deal, and from an old daily to today's. */
export function betterDeals(parts: Parts): StandingNotice[] {
  const { choice } = parts.model;
  const { newDaily } = choice;
  const text = commentsOf(parts);
  const offers = [standIn(parts)].filter((offer) => offer !== null);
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
  const text = commentsOf({ texts });
  const displaced = displacedDeal(model);
  const copy = model.current?.others[0];
  const offers: StandingNotice[] = [];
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
      model.catchUp();
    };
    const actions = [
      { label: text.bringGames, run: () => model.account.takeGuestGames() },
      { label: text.leaveGames, run: decline },
    ];
    offers.push({ id: "guest", message: text.guestGames, actions });
  }
  return offers;
}

export const actionsOf = (offers: StandingNotice[]): Action[] =>
  offers.flatMap(({ actions }) => actions ?? []);

/** What a player can do about a game that is not to be won from here. */
export function waysOn({ model, texts, moves }: Parts & Pick<TableContext, "moves">): Action[] {
  const text = commentsOf({ texts });
  const restart = { label: text.restart, run: () => moves.restart() };
  if (!model.current?.game.rules.decidedByDeal)
    return [{ label: text.undo, run: () => moves.undo() }, restart];
  if (model.settings.noPicker) return [restart];
  return [
    { label: text.winnableDeal, run: () => model.choice.pick({ variant: model.variant, deal: "random" }) },
  ];
}
