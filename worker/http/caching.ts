import { digest } from "../../db/keys.js";
import { DAY, HOUR, nextOpening } from "../../engine/calendar.js";

/** Rounds down, so that nothing is kept past the moment at which it changes. */
const cacheFor = (ms: number): string => `public, max-age=${Math.max(0, Math.floor(ms / 1000))}`;

/** Reads the clock afresh, since a query may have taken some of the time that was left. */
export const cacheUntil = (moment: number): string => cacheFor(moment - Date.now());

/** Each rule in words, for the reference, and as a header. What sets no header is sent with `no-store`. */
export const CACHE = {
  fixed: { words: "Public for a day: it never changes.", header: () => cacheFor(DAY) },
  library: {
    words: "Public for five minutes: only loading a library changes it.",
    header: () => cacheFor(HOUR / 12),
  },
  settings: { words: "Public for five minutes.", header: () => cacheFor(HOUR / 12) },
  untilOpening: {
    words: "Public until the next date opens (10:00 UTC), for an hour at most.",
    header: (now: number, latest = Infinity) => cacheUntil(Math.min(nextOpening(now), now + HOUR, latest)),
  },
  untilMidnight: { words: "Public until midnight in the zone.", header: cacheUntil },
  never: { words: "Never cached." },
} as const;

/** A body as it is sent, ready to be sent again. */
export interface Tagged {
  json: string;
  etag: string;
}

export async function tag(body: object): Promise<Tagged> {
  const json = JSON.stringify(body);
  return { json, etag: `"${await digest(json)}"` };
}

export function sendTagged(
  request: Request,
  { json, etag }: Tagged,
  cacheControl: string,
  more?: Record<string, string>,
): Response {
  const headers = { ...more, ETag: etag, "Cache-Control": cacheControl };
  // A proxy that compresses marks the tag as weak, and a cache may send several.
  const known = request.headers.get("If-None-Match");
  if (known === "*" || known?.includes(etag)) return new Response(null, { status: 304, headers });
  return new Response(json, { headers: { ...headers, "Content-Type": "application/json" } });
}
