import type { Client, Deal } from "../client/index.js";
import { VARIANTS } from "../engine/index.js";
import { optional } from "./errors.js";

export type DealsOn = (api: Client, dates: string[]) => Promise<Deal[]>;

/** Gives every variant's dailies for some dates. They never change once served, so the last full answer is kept. */
export function rememberDeals(): DealsOn {
  let kept = { key: "", deals: [] as Deal[] };
  return async (api, dates) => {
    const key = dates.join();
    if (key === kept.key) return kept.deals;
    const answers = VARIANTS.flatMap((variant) => dates.map((date) => optional(api.daily(variant, date))));
    const deals = (await Promise.all(answers)).filter((deal) => deal !== null);
    if (deals.length === answers.length) kept = { key, deals };
    return deals;
  };
}
