import { env } from "cloudflare:workers";
import fc from "fast-check";
import { beforeEach, describe, expect, it } from "vitest";
import { growLeague } from "../../bench/service/crowd.js";
import { asText } from "../../worker/leagues/csv.js";
import { MOST_AWAITED } from "../../worker/leagues/feed.js";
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
  it("needs no win, and gives its owner a league of the first four variants, which they are not in", async () => {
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
      removed: false,
      key: null,
    });
    expect(await leagues.read(league, "")).toEqual({ ...league, key: undefined, owned: false });
  });

  it.each([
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

  it("again with the same requestId gives the same league and key, to its maker alone", async () => {
    const json = { name: "Once", signed: true, variants: ["freecell"], requestId: "a request" };
    const [first, again, other] = [
      await create("ada", json),
      await create("ada", json),
      await create("bob", json),
    ];
    expect([first, again, other].map(outcome)).toEqual(["201", "200", "201"]);
    expect([again.body, first.body.variants]).toEqual([first.body, ["freecell"]]);
    expect(other.body.id).not.toBe(first.body.id);
    await leagues.call("PUT", first.body.id, "/owner", "ada", { secret: secretOf("cy") });
    expect(outcome(await create("ada", json))).toBe("409 changed");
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
});

describe("CSV", () => {
  const linesOf = (body: string) => body.replace(/[,;]"?'?[\da-f]{32}"?/g, "").split("\r\n");

  it.each([
    ["?format=csv", {}, ","],
    ["", { Accept: "text/csv" }, ","],
    ["?format=csv&lang=en-GB", {}, ","],
    ["?format=csv&lang=es-MX", {}, ","],
    ...["de", "fr", "es"].map((lang) => [`?format=csv&lang=${lang}`, {}, ";"]),
  ])("for %j %j has its columns set apart by %s", async (query, headers, separator) => {
    await service.submit("ada", { ...spiderIn(108), name: 'Zoë, "Z";=1', league: league.id });
    const { body } = await service.get(`/v1/leagues/${league.id}/standings${query}`, { headers });
    expect(linesOf(body)).toEqual([
      `\ufeff${["rank", "name", "stars", "wins", "member"].join(separator)}`,
      [1, '"Zoë, ""Z"";=1"', 3, 1].join(separator),
      "",
    ]);
  });

  it("keeps every digit of a long sub", async () => {
    league = await leagues.make("owner", { signed: true });
    const { player } = (await leagues.signInAs(league, "485020107559403522", { name: "=1+1" })).body;
    await service.submit(player, spiderIn(108));
    const [, line] = linesOf(await leagues.read(league, "/standings?format=csv", "owner"));
    expect(line).toBe(`1,"'=1+1",3,1,"'485020107559403522"`);
  });

  it("guards the texts that a spreadsheet would change, and no others", () => {
    const risky = [
      "@cmd",
      "+49",
      "-x",
      "007",
      "123456789012",
      "1/2",
      "1e5",
      "5 May",
      "3. März",
      "12:30 PM",
      "TRUE",
      "50%",
      "'x",
    ];
    const plain = ["Ada", "Ada 2", "R2-D2", "4711", "May", "李小龙"];
    expect([...risky, ...plain].map(asText)).toEqual([...risky.map((text) => `'${text}`), ...plain]);
  });
});

describe("figures", () => {
  const figures = (query = "", as = "owner") => leagues.call("GET", league.id, `/figures${query}`, as);

  beforeEach(async () => {
    setClock("2026-11-30T12:00Z");
    await leagues.join(league, "ada");
    setClock("2026-12-25T12:00Z");
    for (const as of ["idle", "gone"]) await leagues.join(league, as);
    for (const [as, game] of [
      ["ada", spiderIn(112)],
      ["ada", PAECKCHEN[25]],
      ["bob", PAECKCHEN[25]],
      ["bob", PAECKCHEN[24]],
      ["gone", PAECKCHEN[24]],
    ])
      await service.submit(as, { ...game, league: league.id });
    await leagues.leave(league, "gone");
  });

  it("give each opened date's winners and stars, and the month's active and new members", async () => {
    const { days, ...month } = (await figures()).body;
    expect(month).toEqual({ month: "2026-12", activeMembers: 2, newMembers: 2, stars: 11 });
    expect(days.slice(23)).toEqual([
      { date: "2026-12-24", winners: 1, stars: 3 },
      { date: "2026-12-25", winners: 2, stars: 8 },
      { date: "2026-12-26", winners: 0, stars: 0 },
    ]);
    expect((await figures("?month=2026-11")).body).toMatchObject({ days: { length: 30 }, newMembers: 1 });
    expect((await figures("?month=2027-02")).body.days).toEqual([]);
  });

  it("come as CSV too, and only to the owner", async () => {
    const lines = (await figures("?format=csv&lang=de")).body.split("\r\n");
    expect([lines[0], ...lines.slice(-4)]).toEqual([
      "\ufeffperiod;winners;stars;newMembers",
      "2026-12-25;2;8;",
      "2026-12-26;0;0;",
      "2026-12;2;11;2",
      "",
    ]);
    expect(outcome(await figures("", "ada"))).toBe("403 not-owner");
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
    expect((await leagues.read(league, "", "ada")).removed).toBe(true);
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

  /** Gives a function that reads the feed to its end, and gives all the wins that it has seen by then. */
  function follow(limit: number) {
    const seen = [];
    let page = { next: "" };
    return async () => {
      do {
        page = await leagues.read(league, `/wins?limit=${limit}&after=${page.next}`);
        seen.push(...page.wins.map(({ id }) => id));
      } while (page.more);
      return seen;
    };
  }

  it("waits for the win of a member who is away, and gives a withdrawn win only once", async () => {
    const poll = follow(20);
    const { id } = await service.win("ada", { ...spiderIn(108), league: league.id });
    await leagues.leave(league, "ada");
    expect(await poll()).toEqual([]);
    await leagues.join(league, "ada");
    expect(await poll()).toEqual([id]);
    await service.submit("bob", { ...spiderIn(108), formerPlayer: secretOf("ada") });
    await service.submit("ada", spiderIn(108));
    expect([await poll(), await table("2026-12-25")]).toEqual([[id], ["1 null 3/1"]]);
  });

  it("gives one who follows it all that a newcomer finds, once each, after any step of a random history", async () => {
    const poll = follow(2);
    const games = [spiderIn(108), spiderIn(112), PAECKCHEN[25], PAECKCHEN[26]];
    for (const pick of fc.sample(fc.noBias(fc.nat(9999)), { seed: 1, numRuns: 120 })) {
      const [as, game] = [pick % 3, games[(pick >> 3) % 4]];
      const steps = [
        () => service.submit(as, { ...game, league: league.id }),
        () => service.submit(as, game),
        () => service.submit("heir", { ...game, formerPlayer: secretOf(as) }),
        () => leagues.join(league, as),
        () => leagues.leave(league, as),
      ];
      await steps[(pick >> 5) % steps.length]();
      setClock(Date.now() + 20 * 60_000);
      if (pick % 7 > 2) continue;
      const seen = await poll();
      expect(seen).toEqual(expect.arrayContaining(await follow(100)()));
      expect(new Set(seen).size).toBe(seen.length);
    }
    await expectStandings(service, league);
  });

  it("delays wins, but skips none, when more members are away than a cursor can wait for", async () => {
    await growLeague(env.DB, { league: league.id, ...SPIDER, date: "2026-12-25" }, MOST_AWAITED + 1);
    await rows("update members set since = null");
    const { id } = await service.win("ada", { ...PAECKCHEN[26], league: league.id });
    const poll = follow(100);
    expect(await poll()).toEqual([]);
    setClock("2026-12-27T00:00Z");
    expect(await poll()).toEqual([id]);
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

  it("changes only what is sent", async () => {
    await leagues.change(league, { joining: false });
    expect((await leagues.change(league, { name: "Ours" })).body).toMatchObject({
      name: "Ours",
      joining: false,
    });
  });

  it("acts on a member or the league only under the name that was shown", async () => {
    await service.rename("ada", "Ada");
    const { body: ada } = await leagues.join(league, "ada");
    const before = await dump();
    const answers = [
      await leagues.remove(league, `${ada.id}?name=`),
      await leagues.call("PUT", league.id, "/owner", "owner", { member: ada.id, name: "Grace" }),
      await leagues.call("DELETE", league.id, "?name=Another", "owner"),
    ];
    expect([answers.map(outcome), await dump()]).toEqual([Array(3).fill("409 changed"), before]);
    expect(outcome(await leagues.remove(league, `${ada.id}?name=Ada`))).toBe("204");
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
      wins: { length: 1 },
    });
  });
});
