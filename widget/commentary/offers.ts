// The ways from the game on the table to others. A notice offers each once, and the menu for as long as it holds.
import type { DealSummary } from "../../client/index.js";
import type { TableContext } from "../controller/context.js";
import type { Situation } from "../controller/notices.js";
import { describeGame } from "../controller/wording.js";
import { countMoves } from "../device/saves.js";
import type { Action } from "../view/state.js";

type Parts = Pick<TableContext, "model" | "texts" | "choose">;

const offer = (id: string, message: string, label: string, run: () => unknown): Situation => ({
  id,
  message,
  actions: [{ label, run }],
});

export const actionsOf = (offers: (Situation | null)[]): Action[] =>
  offers.flatMap((each) => each?.actions ?? []);

/** All of them, for the menu. Where there is a picker, that lists the unfinished games. */
export function offers(parts: Parts): Situation[] {
  const { model } = parts;
  const unfinished = model.settings.noPicker ? model.unfinishedGames() : [];
  return [
    ...dealOffers(parts),
    ...gameOffers(parts),
    ...unfinished.map(({ deal }) => resumption(parts, deal)),
  ];
}

/** The deals to go to next. Without a picker, that may be the page's own. */
export function dealOffers(parts: Parts): Situation[] {
  const better = betterDeals(parts);
  const home = parts.model.settings.noPicker && better.length === 0 && wayHome(parts);
  return home ? [home] : better;
}

/** The way from a stand-in to the real deal, and from an old daily to today's. */
export function betterDeals({ model, texts: { text }, choose }: Parts): Situation[] {
  const { newDaily, realDeal } = model.choice;
  const today = newDaily && { variant: newDaily.variant, deal: "daily" };
  return [
    realDeal && offer("stand-in", text.standInNote, text.realDeal, () => choose(realDeal)),
    today && offer(`day ${newDaily.date}`, text.olderDeal, text.todaysDeal, () => choose(today)),
  ].filter((each) => each !== null);
}

export function wayHome({ model, texts: { text }, choose }: Parts): Situation | null {
  const home = model.choice.wayHome;
  return home && offer("home", text.otherDeal, text.pagesDeal, () => choose(home));
}

export function leftBehind(parts: Parts): Situation | null {
  const deal = parts.model.choice.leftBehind;
  return deal && resumption(parts, deal);
}

function resumption({ texts, choose }: Parts, deal: DealSummary): Situation {
  const message = texts.text.savedGame(describeGame(texts, deal));
  return offer(`game ${deal.variant} ${deal.seed}`, message, texts.text.resume, () => choose(deal));
}

/** Another copy of this game, and the guest's games. */
export function gameOffers({ model, texts: { text } }: Pick<Parts, "model" | "texts">): Situation[] {
  const { account } = model;
  const copies = model.current?.others ?? [];
  const situations: Situation[] = [];
  if (copies.length > 0) {
    const message = text.otherCopy(countMoves(copies[0].moves));
    const run = (): void => {
      model.sync();
      model.change((playthrough) => playthrough.switchCopy());
    };
    situations.push(offer(`copies ${copies.length}`, message, text.switchCopy, run));
  }
  if (account.mayTakeGuestGames) {
    const actions = [
      { label: text.bringGames, run: () => account.takeGuestGames() },
      { label: text.leaveGames, run: () => account.declineGuestGames() },
    ];
    situations.push({ id: "guest", message: text.guestGames, actions });
  }
  return situations;
}

/** What a player can do about a game that is not to be won from here. */
export function waysOn(parts: Parts & Pick<TableContext, "moves">): Action[] {
  const { model, moves, choose } = parts;
  const { text } = parts.texts;
  if (!model.current?.game.rules.decidedByDeal) {
    return [
      { label: text.undo, run: () => moves.undo(), repeats: true },
      { label: text.restart, run: () => moves.restart() },
    ];
  }
  // Another attempt would end the same way.
  if (model.settings.noPicker) return betterDeals(parts).length > 0 ? [] : actionsOf([wayHome(parts)]);
  return [{ label: text.winnableDeal, run: () => choose({ variant: model.variant, deal: "random" }) }];
}
