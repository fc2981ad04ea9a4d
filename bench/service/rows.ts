import { createClient } from "../../client/index.js";
import { createApi } from "../../worker/api.js";
import { lengthen, type WonGame } from "./lengthen.js";
import { type Cost, costOf } from "./meter.js";

/** What each step of a new player's visit costs, by D1's own counts. `game` must win an open daily. */
export async function costOfVisit(
  d1: D1Database,
  game: WonGame,
  date: string,
): Promise<Record<string, Cost>> {
  const { variant } = game;
  const api = createApi({ log: () => {}, error: console.error });
  const player = "a-visitor-who-is-measured";
  const costs: Record<string, Cost> = {};

  async function step<Result>(
    name: string,
    call: (client: ReturnType<typeof createClient>) => Promise<Result>,
  ): Promise<Result> {
    let result!: Result;
    costs[name] = await costOf(d1, async (DB) => {
      const send: typeof fetch = async (url, init) => api.request(String(url), init, { DB });
      result = await call(createClient("http://localhost", { player, fetch: send }));
    });
    return result;
  }

  await step("daily, cold", (client) => client.daily(variant, date));
  await step("daily, warm", (client) => client.daily(variant, date));
  const { id } = await step("first win", (client) =>
    client.submitWin({ ...lengthen(game, 4000), name: "Ada" }),
  );
  await step("better win", (client) => client.submitWin(lengthen(game, 2000)));
  await step("worse win", (client) => client.submitWin(lengthen(game, 3000)));
  await step("repeated win", (client) => client.submitWin(lengthen(game, 3000)));
  await step("rank of a win", (client) => client.win(id));
  await step("leaderboard", (client) => client.leaderboard({ variant, date }));
  await step("streaks", (client) => client.me());
  await step("own wins", (client) => client.myWins());
  await step("own calendar", (client) => client.myDailies(variant, { month: date.slice(0, 7) }));
  await step("rename", (client) => client.rename("Grace"));
  await step("erase, with 3 wins", (client) => client.erase());
  return costs;
}
