import { fetchDaily, fetchDeal, fetchSeed, fetchToday } from "../../client/deals.js";
import { signIn } from "../../client/sign-in.js";
import { submitWin } from "../../client/submit-win.js";
import type { Server } from "./platform.js";

const TIMEOUT_MS = 8000;

export const timeLimit = (): { signal: AbortSignal } => ({ signal: AbortSignal.timeout(TIMEOUT_MS) });

/** The visitor's time zone; undefined on a device that does not know it. */
export function timeZone(): string | undefined {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone === "Etc/Unknown" ? undefined : zone;
}

/** The Worker at an absolute URL. It uses single calls, since the whole client would weigh on the first load. */
export const serverAt = (api: string): Server => ({
  deal({ variant, deal, seed }) {
    if (seed !== undefined) return fetchSeed({ api }, variant, seed, timeLimit());
    if (deal === "daily") return fetchToday({ api }, variant, { ...timeLimit(), tz: timeZone() });
    if (deal === "random" || typeof deal === "number") return fetchDeal({ api }, variant, deal, timeLimit());
    return fetchDaily({ api }, variant, deal, timeLimit());
  },
  submitWin: (submission, player) => submitWin({ api, player }, submission, timeLimit()),
  signIn: async (league, token) => (await signIn({ api }, league, token, timeLimit())).player,
});
