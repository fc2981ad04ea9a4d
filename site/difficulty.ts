// A visitor who has chosen a difficulty in the library keeps it, from deal to deal.
import type { Client, DealSummary, Difficulty, Variant } from "../client/index.js";
import { NotFound } from "./errors.js";

export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];

/** How many numbers back the previous deal of a difficulty is looked for. About one in three is of each. */
const LOOK_BACK = 40;

export const parseDifficulty = (url: URL): Difficulty | undefined =>
  DIFFICULTIES.find((known) => known === url.searchParams.get("difficulty"));

export async function randomDeal(
  api: Client,
  variant: Variant,
  difficulty?: Difficulty,
): Promise<DealSummary> {
  if (!difficulty) return api.deal(variant, "random");
  const { total: count } = await api.deals(variant, { limit: 1 });
  for (const after of [Math.floor(Math.random() * count), 0]) {
    const { deals } = await api.deals(variant, { after, difficulty, limit: 1 });
    if (deals.length > 0) return deals[0];
  }
  throw new NotFound("unknown-number");
}

/** The nearest deals of a difficulty before and after a number. */
export async function neighboursOf(
  api: Client,
  variant: Variant,
  number: number,
  difficulty: Difficulty,
): Promise<(DealSummary | undefined)[]> {
  const after = Math.max(0, number - 1 - LOOK_BACK);
  const { deals } = await api.deals(variant, { after, difficulty, limit: LOOK_BACK + 2 });
  return [
    deals.findLast((deal) => Number(deal.number) < number),
    deals.find((deal) => Number(deal.number) > number),
  ];
}
