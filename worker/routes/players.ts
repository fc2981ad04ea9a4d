import { createRoute } from "@hono/zod-openapi";
import type * as wire from "../../client/types.js";
import { boardId, leagueOfPlayer } from "../../db/keys.js";
import { clearName, renamePlayer } from "../../db/names.js";
import { erasePlayer, readPlayer } from "../../db/players.js";
import { listStars } from "../../db/records.js";
import { openDates } from "../../engine/calendar.js";
import { VARIANTS } from "../../engine/index.js";
import { requireAllowed } from "../blocked-words.js";
import type { Api } from "../env.js";
import { playerOnly } from "../http/auth.js";
import { CACHE } from "../http/caching.js";
import { allowanceOf, countRequest, refusal } from "../http/limits.js";
import { addRoute } from "../http/route.js";
import { BODY_PROBLEMS, body, done, json, PLAYER_PROBLEMS, problems, SECURITY } from "../schemas/describe.js";
import { Renaming, ZoneQuery } from "../schemas/inputs.js";
import { Player } from "../schemas/outputs.js";
import { streaksOf } from "../streaks.js";
import { todayIn } from "../zones.js";

const common = { tags: ["Players"], security: SECURITY.player, middleware: playerOnly };

const show = createRoute({
  ...common,
  method: "get",
  path: "/v1/players/me",
  operationId: "me",
  summary: "Totals and streaks",
  description: "There is no signing up: a secret that has won nothing is a player with totals of zero.",
  request: { query: ZoneQuery },
  responses: {
    200: json(Player, "The player.", CACHE.never),
    ...problems("unknown-zone", ...PLAYER_PROBLEMS),
  },
});

const rename = createRoute({
  ...common,
  method: "patch",
  path: "/v1/players/me",
  operationId: "rename",
  summary: "Rename",
  description:
    "A name has 1 to 24 characters in any script, and shows on all of the player's wins. Taking it away is never refused.",
  request: { query: ZoneQuery, body: body(Renaming) },
  responses: {
    200: json(Player, "The renamed player.", CACHE.never),
    ...problems(
      ...BODY_PROBLEMS,
      "invalid-name",
      "unknown-zone",
      "name-removed",
      "name-blocked",
      "name-fixed",
      "player-barred",
      "rate-limited",
      "cap-reached",
      ...PLAYER_PROBLEMS,
    ),
  },
});

const erase = createRoute({
  ...common,
  method: "delete",
  path: "/v1/players/me",
  operationId: "erase",
  summary: "Erase the player",
  description:
    "Erases the name, the streaks, every win and every place in a league. Leagues that the player owns live on without an owner. It is never refused, and cannot be undone.",
  responses: { 204: done("The player is erased."), ...problems(...PLAYER_PROBLEMS) },
});

export function addPlayerRoutes(api: Api): void {
  addRoute(api, show, async (c) => {
    const now = Date.now();
    const today = todayIn(c.req.valid("query").tz, now);
    return c.json(await describePlayer(c.env.DB, c.var.player, today.date, now), 200);
  });

  addRoute(api, rename, async (c) => {
    const now = Date.now();
    const { player } = c.var;
    const { name } = c.req.valid("json");
    const today = todayIn(c.req.valid("query").tz, now);
    if (name === null) await clearName(c.env.DB, player);
    else {
      await countRequest(c, "WRITE_LIMIT");
      const outcome = await renamePlayer(
        c.env.DB,
        player,
        requireAllowed(c.env, name),
        await allowanceOf(c, now),
      );
      if (outcome !== "renamed") throw refusal(outcome, now);
    }
    return c.json(await describePlayer(c.env.DB, player, today.date, now), 200);
  });

  addRoute(api, erase, async (c) => {
    await erasePlayer(c.env.DB, c.var.player);
    return c.body(null, 204);
  });
}

async function describePlayer(d1: D1Database, id: string, today: string, now: number): Promise<wire.Player> {
  const { name, nameIsFixed, records } = await readPlayer(d1, id);
  const entries = VARIANTS.map((variant) => {
    const { wins = 0, winsByDate = {} } = records.find((record) => record.variant === variant) ?? {};
    return [variant, { wins, ...streaksOf(Object.keys(winsByDate), today) }];
  });
  const wonOpenBoards = records.flatMap(({ variant, winsByDate }) =>
    openDates(now)
      .filter((date) => date in winsByDate)
      .map((date) => boardId(variant, date)),
  );
  const wonDates = new Set(records.flatMap(({ winsByDate }) => Object.keys(winsByDate)));
  const { currentStreak, longestStreak, lastDaily } = streaksOf([...wonDates], today);
  return {
    name,
    nameIsFixed,
    league: leagueOfPlayer(id),
    today,
    wins: records.reduce((sum, record) => sum + record.wins, 0),
    currentStreak,
    longestStreak,
    lastDaily,
    variants: Object.fromEntries(entries),
    openDailies: await listStars(d1, id, wonOpenBoards),
  };
}
