import type { DealStatus, DealSummary } from "../../client/index.js";
import { isDate } from "../../engine/calendar.js";
import { MAX_SEED, RULES, VARIANTS, type Variant } from "../../engine/index.js";

/** Which deal to put on the table. */
export interface DealRequest {
  variant: Variant;
  /** `daily`, `random`, a date, or a library number. */
  deal: string | number;
  /** Overrides `deal`. */
  seed?: number;
}

/** Where players know the deals by number, the numbers are the seeds, within the library and beyond it. */
export function seedOf({ variant, deal, seed }: DealRequest): number | undefined {
  const isClassic = RULES[variant].classicDeals && typeof deal === "number" && deal <= MAX_SEED;
  return seed ?? (isClassic ? deal : undefined);
}

/** What to ask for to get a deal that is known. */
export function requestFor({ variant, date, number, seed }: DealSummary): DealRequest {
  const deal = date ?? number;
  return deal ? { variant, deal } : { variant, deal: "", seed };
}

/** The classic deals have been solved before us. */
function knownStatus(variant: Variant, seed: number): DealStatus {
  const { classicDeals } = RULES[variant];
  if (!classicDeals || seed < 1 || seed > classicDeals.solvedUpTo) return "unchecked";
  return classicDeals.unwinnable.includes(seed) ? "unwinnable" : "winnable";
}

/** All that is known of a seed without a server. */
export const uncheckedDeal = (variant: Variant, seed: number): DealSummary => ({
  variant,
  seed,
  number: null,
  date: null,
  status: knownStatus(variant, seed),
  par: null,
  target: null,
  difficulty: null,
});

/** Checks a deal from storage or from the network, as far as the table relies on it, and drops its deck. */
export function asDeal(value: unknown): DealSummary | null {
  const { deck: _, ...deal } = { ...(value as DealSummary & { deck?: unknown }) };
  const { variant, seed, date, status, target = null } = deal;
  const hasSoundDate = date === null || (typeof date === "string" && isDate(date));
  const hasSoundSeed = typeof seed === "number" && seed === seed >>> 0;
  const isSound = VARIANTS.includes(variant) && hasSoundSeed && hasSoundDate && typeof status === "string";
  if (!isSound) return null;
  return { ...deal, target, status: status === "unchecked" ? knownStatus(variant, seed) : status };
}

export type Cards = Pick<DealSummary, "variant" | "seed">;

export const isSameDeal = (a?: Cards | null, b?: Cards | null): boolean =>
  Boolean(a) && a?.variant === b?.variant && a?.seed === b?.seed;

/** Whether a deal is the one that a request names. */
export function answers(deal: DealSummary, request: DealRequest, today: string): boolean {
  const name = request.deal === "daily" ? today : request.deal;
  return (
    deal.variant === request.variant &&
    (deal.seed === seedOf(request) || deal.date === name || deal.number === name)
  );
}
