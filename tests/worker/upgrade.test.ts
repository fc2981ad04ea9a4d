import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, it } from "vitest";
import released from "./first-release.json";
import { load, proven, rows, TABLES } from "./support/database.js";
import { PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { leaguesOf } from "./support/leagues.js";
import { expectBoardsAndRecords } from "./support/recount.js";
import { newService, outcome, setClock } from "./support/service.js";

const service = newService();

beforeEach(async () => {
  await env.DB.batch([...TABLES, "d1_migrations"].map((table) => env.DB.prepare(`drop table ${table}`)));
  await applyD1Migrations(env.DB, env.MIGRATIONS.slice(0, 1));
  await env.DB.batch(
    Object.entries(released.tables).flatMap(([table, stored]) =>
      stored.map((row) => {
        const values = Object.values(row);
        return env.DB.prepare(`insert into ${table} values (${values.map(() => "?")})`).bind(...values);
      }),
    ),
  );
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  setClock(released.now);
});

it("gives every answer as the first release did", async () => {
  for (const { path, as, body } of released.answers) {
    // A variant without a library is no longer listed.
    if (path === "variants") body.variants = body.variants.filter(({ solver }) => solver.tried > 0);
    expect(await service.read(`/v1/${path}`, { as }), path).toMatchObject(body);
  }
});

it("still knows repeats, removed wins and removed names", async () => {
  expect(outcome(await service.submit("ada", spiderIn(108)))).toBe("200");
  expect(outcome(await service.submit("bob", spiderIn(108)))).toBe("410 win-removed");
  for (const name of ["BÖSE WICHT", "Bösewicht!", "Bösewicht\u2800"]) {
    expect(outcome(await service.rename("bob", name))).toBe("403 name-removed");
  }
});

it("clears away empty boards, and counts the earlier days for the operator", async () => {
  expect(released.tables.boards.map(({ histogram }) => histogram)).toContain("{}");
  await expectBoardsAndRecords();
  expect((await service.admin("GET", "overview")).body.days.slice(0, 2)).toEqual([
    { date: "2026-12-25", wins: 9, newPlayers: 2, used: 10 },
    { date: "2026-12-24", wins: 2, newPlayers: 1, used: 3 },
  ]);
});

it("gains Päckchen's targets at once, and Spider's with the next load, at one row each", async () => {
  expect(await rows("select * from deals where variant = 'paeckchen' and target is not par")).toEqual([]);
  const stars = async () =>
    (await service.read("/v1/daily/spider-1/2026-12-25/leaderboard")).wins.map((win) => win.stars);
  expect(await stars()).toEqual([3, 3, 3]);
  const loadTarget = (target: number) => load([proven({ ...SPIDER, target }, "2026-12-25")]);
  await load([]);
  expect([await loadTarget(110), await loadTarget(130)]).toEqual([1, 0]);
  expect(
    (await newService().read("/v1/daily/spider-1/2026-12-25/leaderboard")).wins.map((win) => win.stars),
  ).toEqual([3, 3, 2]);
});

it("lets an earlier player make a league, in which their open dailies count", async () => {
  const leagues = leaguesOf(service);
  const league = await leagues.make("ada");
  await leagues.join(league, "ada");
  await service.submit("cy", { ...PAECKCHEN[24], league: league.id });
  expect((await leagues.read(league, "/standings?period=2026-12")).rows).toMatchObject([
    { name: "Ada", stars: 9, wins: 3 },
    { name: "李小龙", stars: 7, wins: 3 },
  ]);
});
