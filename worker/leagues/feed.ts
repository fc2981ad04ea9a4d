// An entry is hidden while its member is away or its win is withdrawn, and may show again while its daily is open.
// So a cursor is the last position read, followed by the hidden ones that it has passed and still waits for.
import type { Feed, LeagueWin } from "../../client/types.js";
import { type FeedEntry, readFeed } from "../../db/leagues/reading.js";
import { openDates } from "../../engine/calendar.js";
import { partsOf } from "../paging.js";

/** With so many, a cursor stops at the next one until a daily closes. That delays wins, but skips none. */
export const MOST_AWAITED = 200;

export async function feedPage(
  d1: D1Database,
  league: { id: string; showsSubs: boolean },
  { after, limit }: { after?: string; limit: number },
  now: number,
): Promise<Feed> {
  const [start = 0, ...positions] = partsOf(after).map(Number);
  const page = { league: league.id, after: start, awaited: JSON.stringify(positions), limit: limit + 1 };
  const [passed, ahead] = await readFeed(d1, page);
  const [firstOpen] = openDates(now);

  const wins: LeagueWin[] = [];
  const awaited: number[] = [];
  let [end, more] = [start, false];
  for (const entry of [...passed, ...ahead.slice(0, limit)]) {
    const [win, isAhead] = [shown(entry, league.showsSubs), entry.position > start];
    if (win && wins.length < limit) wins.push(win);
    else if (win || entry.date >= firstOpen) {
      more ||= win !== null;
      if (isAhead && (win || awaited.length >= MOST_AWAITED))
        return { wins, next: [end, ...awaited].join("."), more };
      awaited.push(entry.position);
    }
    if (isAhead) end = entry.position;
  }
  return { wins, next: [end, ...awaited].join("."), more: more || ahead.length > limit };
}

function shown(entry: FeedEntry, showsSubs: boolean): LeagueWin | null {
  const { id, member, name, variant, date, moveCount, stars, assisted, recordedAt } = entry;
  if (member === null || moveCount === null || assisted === null || recordedAt === null) return null;
  const sub = showsSubs ? entry.sub : null;
  return {
    id,
    member,
    name,
    sub,
    variant,
    date,
    moveCount,
    stars,
    assisted,
    recordedAt: recordedAt.toISOString(),
  };
}
