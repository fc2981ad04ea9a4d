import { sign } from "hono/jwt";
import { expect } from "vitest";
import { periodOf } from "../../../client/index.js";
import { rows } from "./database.js";

/** The calls of leagues on a service. `as` is a player, as everywhere in these tests. */
export function leaguesOf(service) {
  const call = (method: string, id: string, rest: string, as?, json?) =>
    service.call(method, `/v1/leagues/${id}${rest}`, { as, json });
  const signIn = (league, token) => call("POST", league.id, "/sign-in", undefined, { token });
  return {
    call,
    make: async (as = "owner", fields = {}) =>
      (await service.call("POST", "/v1/leagues", { as, json: { name: "Club", ...fields } })).body,
    join: ({ id }, as) => call("PUT", id, "/members/me", as),
    leave: ({ id }, as) => call("DELETE", id, "/members/me", as),
    remove: ({ id }, member: string, as = "owner") => call("DELETE", id, `/members/${member}`, as),
    change: ({ id }, json, as = "owner") => call("PATCH", id, "", as, json),
    read: async ({ id }, rest: string, as?) => (await call("GET", id, rest, as)).body,
    signIn,
    signInAs: async (league, sub, claims = {}) => signIn(league, await tokenFor(league, { sub, ...claims })),
  };
}

export const tokenFor = ({ key }, claims, algorithm = "HS256") =>
  sign({ exp: Math.floor(Date.now() / 1000) + 3600, ...claims }, key, algorithm);

/** Works out a league's standings from nothing but the wins, the targets and who joined when. */
export async function recountOf({ id, variants }) {
  const members = await rows(`select * from members where league = '${id}' and joined_at is not null`);
  const wins = await rows(
    "select wins.*, target from wins left join deals using (variant, seed) where date is not null",
  );
  const periods = new Map();
  for (const member of members) {
    const wasOpen = ({ date }) => member.joined_at < Date.parse(date) + 2 * 86_400_000;
    const own = wins.filter(
      (win) => win.player === member.player && variants.includes(win.variant) && wasOpen(win),
    );
    for (const daily of Map.groupBy(own, (win) => win.board).values()) {
      const stars = Math.max(
        ...daily.map((win) => (win.assisted ? 1 : win.move_count <= (win.target ?? Infinity) ? 3 : 2)),
      );
      for (const period of ["day", "week", "month"].map((kind) => periodOf(kind, daily[0].date))) {
        const sums = periods.get(period) ?? periods.set(period, new Map()).get(period);
        const before = sums.get(member.id) ?? { stars: 0, wins: 0 };
        sums.set(member.id, { member: member.id, stars: before.stars + stars, wins: before.wins + 1 });
      }
    }
  }
  return { members, periods };
}

/** Holds the API, page by page, to the recount, and the database to having no other scores. */
export async function expectStandings(service, league) {
  const { read } = leaguesOf(service);
  const { members, periods } = await recountOf(league);
  expect((await read(league, "")).members).toBe(members.length);
  for (const [period, sums] of periods) {
    const all = [...sums.values()];
    const expected = all
      .map((row) => ({ ...row, rank: 1 + all.filter((other) => other.stars > row.stars).length }))
      .sort((a, b) => b.stars - a.stars || b.member.localeCompare(a.member));
    const listed = [];
    for (let after = ""; after !== null; ) {
      const page = await read(league, `/standings?period=${period}&limit=3&after=${after}`);
      expect(page.total).toBe(all.length);
      listed.push(...page.rows);
      after = page.next;
    }
    expect(listed, period).toMatchObject(expected);
  }
  const expected = [...periods.keys()].sort();
  const stored = async (sql: string) => (await rows(sql)).map(({ period }) => period);
  expect(await stored(`select distinct period from scores where league = '${league.id}' order by 1`)).toEqual(
    expected,
  );
  expect(
    await stored(`select substr(id, 34) as period from standings where id like '${league.id}/%' order by 1`),
  ).toEqual(expected);
}
