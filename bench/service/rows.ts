import { sign } from "hono/jwt";
import { type Client, createAdminClient, createClient, type LeagueWithKey } from "../../client/index.js";
import { createApi } from "../../worker/api.js";
import type { Api } from "../../worker/env.js";
import { lengthen, type WonGame } from "./lengthen.js";
import { type Cost, intercept, tally } from "./meter.js";

type Costs = Record<string, Cost & { ms: number }>;

const ORIGIN = "http://localhost";
const OWNER = "the-owner-of-the-measured-league";

/** Addresses have their counters, as in production, but nothing is refused. */
const SETTINGS = {
  WRITE_LIMIT: { limit: async () => ({ success: true }) },
  DAILY_WIN_CAP: 1_000_000,
  ADDRESS_CAP: 1_000_000,
  ADMIN_SECRET: "admin",
};

const quietApi = (): Api => createApi({ log: () => {}, error: console.error });

const fetchFrom =
  (api: Api, DB: D1Database): typeof fetch =>
  async (url, init) => {
    // The clearing up after a request belongs to its cost.
    const pending: Promise<unknown>[] = [];
    const context = { waitUntil: pending.push.bind(pending), passThroughOnException() {}, props: {} };
    const response = await api.request(String(url), init, { ...SETTINGS, DB }, context);
    await Promise.all(pending);
    return response;
  };

const clientOf = (api: Api, d1: D1Database, player: string): Client =>
  createClient(ORIGIN, { player, fetch: fetchFrom(api, d1) });

/** Gives a function that takes one step as one player and notes its cost, by D1's own counts. */
function stepsOf(d1: D1Database, player: string, costs: Costs) {
  const api = quietApi();
  return <Result>(
    name: string,
    call: (client: Client, send: typeof fetch) => Promise<Result>,
  ): Promise<Result> => {
    const cost = { trips: 0, read: 0, written: 0, ms: 0 };
    costs[name] = cost;
    const metered = intercept(d1, async (trip) => {
      const results = tally(cost, await trip());
      for (const { meta } of results) cost.ms += meta.duration;
      return results;
    });
    return call(clientOf(api, metered, player), fetchFrom(api, metered));
  };
}

/** What each step of a new player's visit costs. `game` must win an open daily. */
export async function costOfVisit(d1: D1Database, game: WonGame, date: string): Promise<Costs> {
  const { variant } = game;
  const costs: Costs = {};
  const step = stepsOf(d1, "a-visitor-who-is-measured", costs);
  await step("daily, cold", (client) => client.daily(variant, date));
  await step("daily, warm", (client) => client.daily(variant, date));
  const { id } = await step("first win", (client) =>
    client.submitWin({ ...lengthen(game, 40), name: "Ada" }),
  );
  await step("better win", (client) => client.submitWin(lengthen(game, 20)));
  await step("worse win", (client) => client.submitWin(lengthen(game, 30)));
  await step("repeated win", (client) => client.submitWin(lengthen(game, 30)));
  await step("rank of a win", (client) => client.win(id));
  await step("leaderboard", (client) => client.leaderboard({ variant, date }));
  await step("streaks", (client) => client.me());
  await step("own wins", (client) => client.myWins());
  await step("own calendar", (client) => client.myDailies(variant, { month: date.slice(0, 7) }));
  await step("rename", (client) => client.rename("Grace"));
  await step("erase, with 3 wins", (client) => client.erase());
  await step("opening the admin's page", (_, fetch) => {
    const { overview, names, wins, leagues } = createAdminClient(ORIGIN, { secret: "admin", fetch });
    return Promise.all([overview(), ...[names, wins, leagues].map((list) => list({ limit: 100 }))]);
  });
  return costs;
}

export const foundLeague = (d1: D1Database, signed = false): Promise<LeagueWithKey> =>
  clientOf(quietApi(), d1, OWNER).createLeague({ name: "Measured", signed });

/** The same for a member of a league that others have scored in. */
export async function costOfLeague(
  d1: D1Database,
  game: WonGame,
  date: string,
  league: string,
): Promise<Costs> {
  const costs: Costs = {};
  const step = stepsOf(d1, "a-member-who-is-measured", costs);
  await step("joining", (client) => client.joinLeague(league));
  await step("first win, in a league", (client) => client.submitWin({ ...lengthen(game, 40), name: "Ada" }));
  await step("worse win, in a league", (client) => client.submitWin(lengthen(game, 42)));
  const period = date.slice(0, 7);
  const { next } = await step("standings, with own rank", (client) => client.standings(league, { period }));
  await step("standings, page 2", (client) => client.standings(league, { period, after: next ?? undefined }));
  await step("own rank, with one row", (client) => client.standings(league, { period, limit: 1 }));
  await step("feed", (client) => client.leagueWins(league));
  await step("leaving", (client) => client.leaveLeague(league));
  await step("erase, with 2 wins", (client) => client.erase());

  const { id, key } = await foundLeague(d1, true);
  const token = await sign({ sub: "reader", name: "Ada", exp: Date.now() / 1000 + 3600 }, String(key));
  await step("first sign-in", (client) => client.signIn(id, token));
  await step("later sign-in", (client) => client.signIn(id, token));
  return costs;
}
