import { type Archive, createClient, type Deal } from "../../client/index.js";
import { latestOpened, utcDate } from "../../engine/calendar.js";
import { deckOf, formatCard } from "../../engine/index.js";

/** Today's deal of a variant, or that of a date. */
export const DAILY_ROUTE = /^\/v1\/daily\/([^/]+)(?:\/(\d{4}-\d\d-\d\d))?$/;

const CACHE = "dailies";
const KEY = "/v1/daily";

async function keptDeals(): Promise<Archive["deals"]> {
  const kept = await caches.match(KEY, { cacheName: CACHE });
  return kept ? ((await kept.json()) as Archive).deals : [];
}

export async function keepDailiesUpToDate(): Promise<void> {
  if (!(await keptDeals()).some(({ date }) => date === latestOpened(Date.now()))) await keepDailies();
}

/** Fetches the open dailies. The API gives none that has not opened. */
export async function keepDailies(): Promise<void> {
  const archive = await createClient(location.origin).dailies({ variants: "all" });
  await (await caches.open(CACHE)).put(KEY, Response.json(archive));
}

/** What the API would answer, if that daily is kept. */
export async function keptDaily({ pathname }: URL): Promise<Response | undefined> {
  const today = utcDate(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const [, variant, date = today] = DAILY_ROUTE.exec(pathname) ?? [];
  const kept = (await keptDeals()).find((deal) => deal.variant === variant && deal.date === date);
  return (
    kept && Response.json({ ...kept, deck: deckOf(kept.variant, kept.seed).map(formatCard) } satisfies Deal)
  );
}
