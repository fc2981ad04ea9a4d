import { type Client, createClient, type Deal } from "../../client/index.js";
import { type DealRequest, seedOf } from "./deals.js";

/** The Worker at an absolute URL, called as the player of a secret. The client gives every request its time limit. */
export const clientAt = (api: string, secret?: string | null): Client =>
  createClient(api, { player: secret });

/** The visitor's time zone. */
export const timeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function fetchDeal(client: Client, request: DealRequest): Promise<Deal> {
  const { variant, deal } = request;
  const seed = seedOf(request);
  if (seed !== undefined) return client.seed(variant, seed);
  if (deal === "daily") return client.today(variant, { tz: timeZone() });
  if (deal === "random" || typeof deal === "number") return client.deal(variant, deal);
  return client.daily(variant, deal);
}
