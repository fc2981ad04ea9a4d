import type { Variant } from "../../engine/index.js";
import { actionsOf, dealOffers } from "../commentary/offers.js";
import type { TableContext } from "../controller/context.js";
import type { Account } from "../device/account.js";
import type { Action } from "../view/state.js";
import { monthOf } from "./calendar.js";
import { type Day, nextGame, streakUpTo } from "./day.js";
import { wordsOf } from "./words.js";

/** What the results offer after a win. */
export interface Onward {
  /** Null at a table that its host keeps to one deal. */
  action: Action | null;
  isDayDone: boolean;
}

function dayOf({ model }: TableContext, variant: Variant): Day {
  const { account } = model;
  const today = account.store.clock.today();
  const [games, stars] = [account.games(), account.stars(monthOf(today))];
  const variantsIn = (list: { variant: Variant }[]): Variant[] => list.map((each) => each.variant);
  const lost = games.filter(({ deal, result }) => deal.date === today && result === "lost");
  const won = games.filter(({ stars }) => stars !== null);
  return {
    variant,
    offered: model.settings.noPicker ? [variant] : model.variants,
    habitual: variantsIn([...stars, ...won.map(({ deal }) => deal)]),
    finished: variantsIn([...stars.filter(({ date }) => date === today), ...lost.map(({ deal }) => deal)]),
  };
}

export function onward(table: TableContext): Onward {
  const { model } = table;
  const words = wordsOf(table);
  const { isStandIn } = model.choice;
  const { variant, deal, isDayDone } =
    model.api && !isStandIn
      ? nextGame(dayOf(table, model.variant))
      : { variant: model.variant, deal: "random", isDayDone: false };
  if (model.settings.noPicker || (isStandIn && navigator.onLine)) {
    return { action: actionsOf(dealOffers(table))[0] ?? null, isDayDone };
  }
  const daily = variant === model.variant ? words.todaysDeal : words.nextDaily(words.variants[variant]);
  const label = deal === "daily" ? daily : words.anotherDeal;
  return { action: { label, run: () => table.choose({ variant, deal }) }, isDayDone };
}

/** The streak as far as the device knows it, for while the server cannot be asked. */
export function streakOnDevice(account: Account): number {
  const months = new Map<string, ReturnType<Account["stars"]>>();
  return streakUpTo(account.store.clock.today(), (date) => {
    const month = monthOf(date);
    if (!months.has(month)) months.set(month, account.stars(month));
    return months.get(month)?.some((won) => won.date === date && won.onTime) ?? false;
  });
}
