import { beforeEach, describe, expect, it } from "vitest";
import { dump, load, proven, rows } from "./support/database.js";
import { PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { expectStandings, leaguesOf } from "./support/leagues.js";
import { newService, outcome, secretOf, setClock } from "./support/service.js";

const service = newService();
const leagues = leaguesOf(service);
const create = (as, json, on = service) => on.call("POST", "/v1/leagues", { as, json });
const table = async (period: string) =>
  (await leagues.read(league, `/standings?period=${period}`)).rows
    .map(({ rank, name, stars, wins }) => `${rank} ${name} ${stars}/${wins}`)
    .sort();
const feed = (after = "", as?) => leagues.read(league, `/wins?after=${after}`, as);

let league: { id: string };

/** Spider has a target of 110 on the 25th. The Päckchen dailies have none, so each is worth three stars. */
beforeEach(async () => {
  setClock("2026-12-25T12:00Z");
  await load([
    proven({ ...SPIDER, target: 110 }, "2026-12-25"),
    ...[23, 24, 25, 26, 27, 28].map((day) => proven(PAECKCHEN[day], `2026-12-${day}`)),
  ]);
  league = await leagues.make();
});

describe("making a league", () => {
  it("gives its owner a league of all variants, which they are not in", async () => {
    expect(league).toEqual({
      id: expect.stringMatching(/^[\da-f]{32}$/),
      name: "Club",
      variants: ["spider-1", "spider-2", "spider-4", "paeckchen"],
      signed: false,
      members: 0,
      joining: true,
      public: true,
      createdAt: "2026-12-25T12:00:00.000Z",
      member: null,
      owned: true,
      key: null,
    });
    expect(await leagues.read(league, "")).toEqual({ ...league, key: undefined, owned: false });
  });

  it.each([
    ["nobody", {}, "403 win-needed"],
    [undefined, {}, "401 unauthorized"],
    ["owner", { name: " " }, "400 invalid-name"],
    ["owner", { name: "x".repeat(49) }, "400 invalid-name"],
    ["owner", { variants: [] }, "400 invalid-variant"],
    ["owner", { variants: ["klondike"] }, "400 invalid-variant"],
    ["owner", { variants: "spider-1" }, "400 invalid-variant"],
    ["owner", { signed: "yes" }, "400 invalid-body"],
  ])("as %s with %j is %s, and writes nothing", async (as, fields, expected) => {
    const before = await dump();
    expect(outcome(await create(as, { name: "Club", ...fields }))).toBe(expected);
    expect(await dump()).toEqual(before);
  });

  it("can be turned off, which leaves the others running", async () => {
    const closed = newService({ NEW_LEAGUES: "off" });
    expect(outcome(await create("owner", { name: "Club" }, closed))).toBe("403 leagues-off");
    expect((await closed.read("/v1/settings")).newLeagues).toBe(false);
    expect(outcome(await leaguesOf(closed).join(league, "ada"))).toBe("200");
  });

  it("stops at ten owned and ten joined, even in a race, until one is deleted", async () => {
    const made = await Promise.all(Array.from({ length: 12 }, () => create("owner", { name: "More" })));
    expect(made.map(outcome).sort()).toEqual([
      ...Array(9).fill("201"),
      ...Array(3).fill("403 too-many-leagues"),
    ]);

    const all = [
      league,
      await leagues.make("other"),
      ...made.filter(({ status }) => status === 201).map(({ body }) => body),
    ];
    const joined = await Promise.all(all.map((each) => leagues.join(each, "ada")));
    expect(joined.map(outcome).sort()).toEqual([...Array(10).fill("200"), "403 too-many-leagues"]);
    expect(new Set(joined.map(({ body }) => body.id)).size).toBe(11);

    const { leagues: hers } = await service.read("/v1/players/me/leagues", { as: "ada" });
    expect(hers).toHaveLength(10);
    await leagues.call("DELETE", hers.find(({ id }) => id !== all[1].id).id, "", "owner");
    expect(outcome(await leagues.join(all[joined.findIndex(({ status }) => status === 403)], "ada"))).toBe(
      "200",
    );
  });
});

describe("standings", () => {
  it("give the stars of each member's best win, and move counts break no tie", async () => {
    for (const [name, game] of [
      ["Ada", spiderIn(108)],
      ["Bob", spiderIn(112)],
      ["Bob", spiderIn(110)],
      ["Bob", spiderIn(200)],
      ["Cy", spiderIn(112)],
      ["Dan", { ...spiderIn(108), assisted: true }],
    ]) {
      await service.submit(name, { ...game, name, league: league.id });
    }
    await service.submit("stranger", spiderIn(108));
    expect(await table("2026-12-25")).toEqual(["1 Ada 3/1", "1 Bob 3/1", "3 Cy 2/1", "4 Dan 1/1"]);
  });

  it("sum by day, ISO week and month", async () => {
    await service.submit("ada", { ...spiderIn(112), name: "Ada", league: league.id });
    for (const day of [25, 26, 27, 28]) {
      setClock(`2026-12-${day}T12:00Z`);
      await service.submit("ada", PAECKCHEN[day]);
    }
    const periods = ["2026-12-25", "2026-W52", "2026-w53", "2026-12", "2027-01", "week"];
    expect(await Promise.all(periods.map(table))).toEqual([
      ["1 Ada 5/2"],
      ["1 Ada 11/4"],
      ["1 Ada 3/1"],
      ["1 Ada 14/5"],
      [],
      ["1 Ada 3/1"],
    ]);
    expect((await leagues.read(league, "/standings?tz=Pacific/Kiritimati")).period).toBe("2026-12-29");
  });

  it("count on joining what is still open, and never a late win or another variant", async () => {
    setClock("2026-12-23T12:00Z");
    await service.submit("ada", { ...PAECKCHEN[23], name: "Ada" });
    setClock("2026-12-25T12:00Z");
    for (const game of [PAECKCHEN[24], PAECKCHEN[26], spiderIn(108)]) await service.submit("ada", game);

    league = await leagues.make("owner", { variants: ["Päckchen", "paeckchen"] });
    await leagues.join(league, "ada");
    await service.submit("ada", PAECKCHEN[23]);
    await service.submit("ada", spiderIn(110));
    expect(await table("2026-12")).toEqual(["1 Ada 6/2"]);
  });

  it("show a member their own row, on no page and with no stars too", async () => {
    await service.submit("ada", { ...spiderIn(108), league: league.id });
    await service.submit("bob", { ...spiderIn(112), league: league.id });
    const { body: cy } = await leagues.join(league, "cy");
    const you = async (as) => (await leagues.read(league, "/standings?limit=1", as)).you;
    expect(await you("bob")).toMatchObject({ stars: 2, rank: 2 });
    expect(await you("cy")).toEqual({ member: cy.id, name: null, stars: 0, wins: 0, rank: 3 });
    expect([await you("owner"), await you(undefined)]).toEqual([null, null]);
  });

  it("keep the stars that they have counted when the deal gains a target", async () => {
    const { id } = await service.win("ada", { ...PAECKCHEN[25], name: "Ada", league: league.id });
    await rows("update deals set target = 1 where variant = 'paeckchen'");
    await service.submit("ada", spiderIn(112));
    await service.removeWin((await service.win("ada", spiderIn(108))).id);
    expect((await service.read(`/v1/wins/${id}`)).stars).toBe(2);
    expect(await table("2026-12-25")).toEqual(["1 Ada 5/2"]);
  });

  it.each(["2026-W54", "2027-W53", "2026-W00", "2026-13", "2026-02-30", "2026", "today"])(
    "refuse the period %s",
    async (period) => {
      expect(outcome(await leagues.call("GET", league.id, `/standings?period=${period}`))).toBe(
        "400 invalid-query",
      );
    },
  );

  it.each([
    ["?format=csv", {}],
    ["", { Accept: "text/csv" }],
  ])("come as CSV for %j %j, with names that stay text", async (query, headers) => {
    for (const name of ["=1+1", "@cmd", "007", 'Zoë, "Z"', "a;=1+1"])
      await service.submit(name.length + name.charCodeAt(0), { ...spiderIn(108), name, league: league.id });
    const { body } = await service.get(`/v1/leagues/${league.id}/standings${query}`, { headers });
    const [headings, ...lines] = body.replace(/,[\da-f]{32}/g, "").split("\r\n");
    expect(headings).toBe("\ufeffrank,name,stars,wins,member");
    expect(lines.sort()).toEqual([
      "",
      `1,"'=1+1",3,1`,
      `1,"'@cmd",3,1`,
      `1,"Zoë, ""Z""",3,1`,
      `1,"a;=1+1",3,1`,
      "1,'007,3,1",
    ]);
  });
});

describe("members", () => {
  it("are listed as they joined, and joining twice writes nothing", async () => {
    const joined = [];
    for (const [index, as] of ["ada", "bob", "cy"].entries()) {
      setClock(Date.now() + index);
      joined.push((await leagues.join(league, as)).body.id);
    }
    const before = await dump();
    expect((await leagues.join(league, "ada")).body).toEqual({ id: joined[0], name: null });
    expect(await dump()).toEqual(before);

    const first = await leagues.read(league, "/members?limit=2");
    const second = await leagues.read(league, `/members?after=${first.next}`);
    expect([...first.members, ...second.members].map(({ id }) => id)).toEqual(joined);
    expect([second.total, second.next]).toEqual([3, null]);
  });

  it("take their stars along when they leave, and get back only the open dailies'", async () => {
    for (const day of [24, 25])
      await service.submit("ada", { ...PAECKCHEN[day], name: "Ada", league: league.id });
    expect([
      outcome(await leagues.leave(league, "ada")),
      outcome(await leagues.leave(league, "ada")),
    ]).toEqual(["204", "204"]);
    expect([
      await table("2026-12"),
      (await feed()).wins,
      (await leagues.read(league, "/members")).members,
    ]).toEqual([[], [], []]);

    setClock("2026-12-26T12:00Z");
    await leagues.join(league, "ada");
    expect(await table("2026-12")).toEqual(["1 Ada 3/1"]);
    expect((await feed()).wins.map(({ date }) => date)).toEqual(["2026-12-25"]);
  });

  it("once removed cannot come back, even by leaving first or erasing themselves", async () => {
    const { body: ada } = await leagues.join(league, "ada");
    await service.submit("ada", spiderIn(108));
    await leagues.leave(league, "ada");
    expect(outcome(await leagues.remove(league, ada.id, "ada"))).toBe("403 not-owner");
    expect(outcome(await leagues.remove(await leagues.make(), ada.id))).toBe("404 unknown-member");
    expect(outcome(await leagues.remove(league, ada.id))).toBe("204");

    await service.erase("ada");
    expect(outcome(await leagues.join(league, "ada"))).toBe("403 member-removed");
    expect(outcome(await service.submit("ada", { ...spiderIn(108), league: league.id }))).toBe("201");
    expect([await table("2026-12"), (await leagues.read(league, "")).members]).toEqual([[], 0]);
  });

  it("stay when joining closes, and nobody new gets in", async () => {
    await leagues.join(league, "ada");
    expect((await leagues.change(league, { joining: false, name: "Ours" })).body).toMatchObject({
      joining: false,
      name: "Ours",
    });
    expect([outcome(await leagues.join(league, "ada")), outcome(await leagues.join(league, "bob"))]).toEqual([
      "200",
      "403 joining-closed",
    ]);
  });

  it("who erase themselves are erased from every league", async () => {
    const other = await leagues.make();
    await service.submit("bob", { ...spiderIn(112), league: league.id });
    const before = await dump();
    for (const each of [league, other]) await leagues.join(each, "ada");
    for (const game of [spiderIn(108), PAECKCHEN[24]]) await service.submit("ada", { ...game, name: "Ada" });
    await leagues.leave(other, "ada");
    await service.erase("ada");
    const after = await dump();
    expect(after).toEqual({
      ...before,
      usage: after.usage,
      leagues: before.leagues.map((row) => ({ ...row, feed_end: expect.any(Number) })),
    });
  });
});

describe("the feed", () => {
  it("has each win once, whatever is removed, erased or rejoined in between", async () => {
    const seen = [];
    let after = "";
    async function poll() {
      const page = await feed(after);
      seen.push(...page.wins.map(({ id }) => id));
      after = page.next;
    }
    const won = [];
    const win = async (as, game) => won.push((await service.win(as, { ...game, league: league.id })).id);

    await poll();
    await win("ada", spiderIn(108));
    await win("ada", spiderIn(120));
    await win("bob", spiderIn(108));
    await poll();
    await service.erase("bob");
    await win("cy", spiderIn(108));
    await poll();
    await service.removeWin(won[0]);
    await leagues.leave(league, "ada");
    await leagues.join(league, "ada");
    await service.submit("cy", spiderIn(108));
    await poll();
    await win("ada", PAECKCHEN[24]);
    await poll();
    await poll();
    expect(seen).toEqual(won);
    await expectStandings(service, league);
  });

  it("gains a member's next best win when the one that they joined with is removed", async () => {
    const [best, next] = [await service.win("ada", spiderIn(108)), await service.win("ada", spiderIn(112))];
    await leagues.join(league, "ada");
    await service.removeWin(best.id);
    expect(await feed()).toMatchObject({
      wins: [{ id: next.id, stars: 2, moveCount: 112, sub: null }],
      more: false,
    });
    expect(await table("2026-12-25")).toEqual(["1 null 2/1"]);
  });
});

describe("the owner", () => {
  it.each([
    ["PATCH", "", { name: "Mine" }],
    ["DELETE", "", undefined],
    ["POST", "/key", undefined],
    ["PUT", "/owner", { secret: secretOf("ada") }],
  ])("alone can %s %s", async (method, rest, json) => {
    await leagues.join(league, "ada");
    const before = await dump();
    expect(outcome(await leagues.call(method, league.id, rest, "ada", json))).toBe("403 not-owner");
    expect(outcome(await leagues.call(method, league.id, rest, undefined, json))).toBe("401 unauthorized");
    expect(await dump()).toEqual(before);
  });

  it.each([
    [{ variants: ["spider-1"] }, "400 invalid-variant"],
    [{ public: false }, "400 invalid-body"],
    [{ name: null }, "400 invalid-name"],
    [{}, "200"],
  ])("who sends %j gets %s", async (json, expected) => {
    expect(outcome(await leagues.change(league, json))).toBe(expected);
  });

  it("hands the league on, to a member or to a secret", async () => {
    const { body: ada } = await leagues.join(league, "ada");
    const handOn = (as, json) => leagues.call("PUT", league.id, "/owner", as, json);
    expect(outcome(await handOn("owner", { member: "nobody" }))).toBe("404 unknown-member");
    expect(outcome(await handOn("owner", { secret: "short" }))).toBe("400 invalid-body");
    expect((await handOn("owner", { member: ada.id })).body.owned).toBe(false);
    expect((await handOn("ada", { secret: secretOf("bob") })).body).toMatchObject({
      owned: false,
      member: ada.id,
    });
    expect((await service.read("/v1/players/me/leagues", { as: "bob" })).leagues).toMatchObject([
      { id: league.id, owned: true, member: null },
    ]);
  });

  it("can erase themselves; the league lives on, and the operator can give it a new owner", async () => {
    const { body: ada } = await leagues.join(league, "ada");
    await service.erase("owner");
    expect(outcome(await leagues.change(league, { name: "Back" }))).toBe("403 not-owner");
    expect(await leagues.read(league, "")).toMatchObject({ members: 1, owned: false });
    expect(outcome(await service.admin("PUT", `leagues/${league.id}/owner`, { member: ada.id }))).toBe("204");
    expect(outcome(await leagues.change(league, { name: "Hers" }, "ada"))).toBe("200");
  });

  it("deletes the league, which leaves nothing behind but its members' wins", async () => {
    await service.submit("ada", { ...spiderIn(108), league: league.id });
    await leagues.remove(league, (await leagues.join(league, "bob")).body.id);
    expect(outcome(await leagues.call("DELETE", league.id, "", "owner"))).toBe("204");
    for (const rest of ["", "/standings", "/wins", "/members"]) {
      expect(outcome(await leagues.call("GET", league.id, rest, "ada"))).toBe("404 unknown-league");
    }
    expect(await dump()).toMatchObject({
      leagues: [],
      members: [],
      entries: [],
      scores: [],
      standings: [],
      tombstones: [],
      wins: { length: 2 },
    });
  });
});
