import { createRoute } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import type { StoredLeague } from "../../db/leagues/leagues.js";
import { readHistograms } from "../../db/leagues/reading.js";
import type { Tally } from "../../db/schema.js";
import { datesBetween, hasOpened, utcDate } from "../../engine/calendar.js";
import type { Api, Bindings } from "../env.js";
import { playerOnly } from "../http/auth.js";
import { addRoute } from "../http/route.js";
import { requireOwned } from "../leagues/access.js";
import { sendCsv, wantsCsv } from "../leagues/csv.js";
import { jsonOrCsv, PLAYER_PROBLEMS, problems, SECURITY } from "../schemas/describe.js";
import { Figures, FiguresQuery, LeaguePath } from "../schemas/leagues.js";
import { hasExpired } from "../settings.js";

const figures = createRoute({
  method: "get",
  path: "/v1/leagues/{id}/figures",
  operationId: "figures",
  tags: ["Standings"],
  summary: "A league's figures for a month",
  description: "For its owner. In CSV, each date has a row, and the month has the last one.",
  security: SECURITY.player,
  middleware: playerOnly,
  request: { params: LeaguePath, query: FiguresQuery },
  responses: {
    200: jsonOrCsv(Figures, "The figures."),
    ...problems("invalid-query", "not-owner", "unknown-league", ...PLAYER_PROBLEMS),
  },
});

export function addFigureRoutes(api: Api): void {
  addRoute(api, figures, async (c) => {
    const now = Date.now();
    const { month = utcDate(now).slice(0, 7), format, lang } = c.req.valid("query");
    const found = await figuresOf(c.env, await requireOwned(c, c.req.valid("param").id), month, now);
    if (!wantsCsv(c, format)) return c.json(found, 200);
    const lines = [
      ["period", "winners", "stars", "newMembers"],
      ...found.days.map(({ date, winners, stars }) => [date, winners, stars, null]),
      [month, found.activeMembers, found.stars, found.newMembers],
    ];
    return sendCsv(c, `figures-${month}`, lines, lang);
  });
}

/** Reads one row for each date and one for the month, however many members the league has. */
async function figuresOf(
  env: Bindings,
  league: StoredLeague,
  month: string,
  now: number,
): Promise<wire.Figures> {
  const dates = datesBetween(`${month}-01`, `${month}-31`).filter(
    (date) => date.startsWith(month) && hasOpened(date, now) && !hasExpired(env, date, now),
  );
  const [whole, ...days] = (await readHistograms(env.DB, league.id, [month, ...dates])).map(totalsOf);
  return {
    month,
    days: dates.map((date, index) => ({ date, ...days[index] })),
    activeMembers: whole.winners,
    newMembers: league.joins[month] ?? 0,
    stars: whole.stars,
  };
}

const totalsOf = (histogram: Tally): { winners: number; stars: number } => ({
  winners: Object.values(histogram).reduce((sum, count) => sum + count, 0),
  stars: Object.entries(histogram).reduce((sum, [stars, count]) => sum + Number(stars) * count, 0),
});
