import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, it } from "vitest";
import { growCrowd } from "../../bench/service/crowd.js";
import { costOf } from "../../bench/service/meter.js";
import { STRETCH } from "../../db/search.js";
import { dump, load, proven } from "./support/database.js";
import { PAECKCHEN, SPIDER, spiderIn } from "./support/games.js";
import { expectStandings, leaguesOf } from "./support/leagues.js";
import { expectBoardsAndRecords } from "./support/recount.js";
import { ADMIN, newService, outcome, setClock } from "./support/service.js";

const service = newService();
const leagues = leaguesOf(service);
const list = async (path: string) => (await service.admin("GET", path)).body;
const remove = async (removals) => (await service.admin("POST", "removals", removals)).body;

beforeEach(() => {
  setClock("2026-12-25T12:00Z");
  return load([proven(SPIDER, "2026-12-25")]);
});

describe("the admin's secret", () => {
  const routes = service.routes.filter(({ path }) => path.startsWith("/v1/admin/"));

  it.each(routes.map(({ method, path }) => [method.toUpperCase(), path]))(
    "guards %s %s",
    async (method, path) => {
      expect(outcome(await newService().call(method, path, { as: "ada" }))).toBe("401 unauthorized");
      expect(outcome(await newService({ ADMIN_SECRET: undefined }).call(method, path))).toBe("404 not-found");
    },
  );

  it("can be guessed ten times a minute from one address, and is never logged", async () => {
    const fresh = newService();
    const ask = async (secret: string, address = "192.0.2.1") =>
      (
        await fresh.get("/v1/admin/names", {
          headers: { Authorization: `Bearer ${secret}`, "CF-Connecting-IP": address },
        })
      ).status;
    const guesses = await Promise.all(Array.from({ length: 12 }, (_, index) => ask(`guess ${index}`)));
    expect(guesses.sort()).toEqual([...Array(10).fill(401), 429, 429]);
    expect([await ask(ADMIN), await ask(ADMIN, "192.0.2.2")]).toEqual([429, 200]);
    setClock(Date.now() + 60_000);
    expect(await ask(ADMIN)).toBe(200);
    expect(fresh.log.join()).not.toMatch(/guess|secret|192/);
  });
});

describe("what the operator sees", () => {
  it("has the days' figures and the limits", async () => {
    await service.submit("ada", SPIDER);
    setClock("2026-12-27T12:00Z");
    for (const as of ["ada", "bob", "bob", undefined]) await service.submit(as, spiderIn(108));
    await service.rename("cy", "Cy");
    const { days, ...rest } = (
      await newService({ DATABASE_LIMIT_MB: "10000", BLOCKED_WORDS: "a, b,\n" }).admin("GET", "overview")
    ).body;
    expect(days).toHaveLength(30);
    expect(days.slice(0, 3)).toEqual([
      { date: "2026-12-27", wins: 3, newPlayers: 2, used: 4 },
      { date: "2026-12-26", wins: 0, newPlayers: 0, used: 0 },
      { date: "2026-12-25", wins: 1, newPlayers: 1, used: 1 },
    ]);
    expect(rest).toMatchObject({
      cap: 5000,
      database: { limitBytes: 1e10 },
      dailiesLeft: 0,
      purging: false,
      blockedWords: 2,
    });
    expect(rest.database.bytes).toBeGreaterThan(50_000);
  });

  it("has the newest names, wins and leagues, page by page", async () => {
    for (const name of ["Ada", "Bob", "Cy"]) {
      await service.submit(name, { ...spiderIn(108), name });
      await service.submit(name, PAECKCHEN.at(-1));
      await leagues.make(name, { name: `${name}'s` });
    }
    await service.submit(undefined, SPIDER);
    setClock(Date.now() + 1);
    await service.rename("Ada", "Grace");
    async function names(path: string) {
      const first = await list(`${path}limit=2`);
      return [...first.items, ...(await list(`${path}after=${first.next}`)).items].map(({ name }) => name);
    }
    expect(await names("names?")).toEqual(["Grace", "Cy", "Bob"]);
    expect(await names("wins?")).toEqual([null, "Cy", "Cy", "Bob", "Bob", "Grace", "Grace"]);
    expect(await names("wins?variant=spider-1&date=2026-12-25&")).toEqual(["Grace", "Bob", "Cy"]);
    expect(await names(`wins?variant=paeckchen&seed=${PAECKCHEN.at(-1).seed}&`)).toEqual([
      "Grace",
      "Bob",
      "Cy",
    ]);
    expect(await names("leagues?")).toEqual(["Cy's", "Bob's", "Ada's"]);
    expect(outcome(await service.admin("GET", "wins?seed=1"))).toBe("400 invalid-query");
  });

  it("costs as many rows beside 5,000 players as beside 100", async () => {
    const costs = [];
    for (const size of [100, 5000]) {
      await growCrowd(env.DB, { ...SPIDER, date: "2026-12-25" }, size);
      const open = (DB) =>
        Promise.all(
          ["overview", "names", "wins", "leagues"].map((path) => newService({ DB }).admin("GET", path)),
        );
      costs.push(await costOf(env.DB, open));
    }
    expect(costs[1]).toEqual(costs[0]);
  });
});

describe("finding", () => {
  const search = (text: string, after = "") => list(`search?q=${encodeURIComponent(text)}&after=${after}`);

  it("gives the names and leagues that hold a text, and what a pasted link names", async () => {
    const win = await service.win("ada", { ...spiderIn(108), name: "Große Ärztin" });
    await service.rename("bob", "100% Bob");
    const league = await leagues.make("ada", { name: "ÄRZTE" });
    expect(await search("ärzt")).toMatchObject({
      names: [{ name: "Große Ärztin" }],
      leagues: [{ id: league.id, ownerName: "Große Ärztin" }],
      next: null,
    });
    expect((await search("%")).names).toMatchObject([{ name: "100% Bob" }]);
    expect(await search(`See https://x.example/wins/${win.id}?lang=de`)).toMatchObject({
      wins: [{ id: win.id }],
    });
    expect((await search(`https://x.example/leagues/${league.id}#join`)).leagues).toMatchObject([
      { id: league.id },
    ]);
  });

  it("reads one stretch at a time, and misses nobody", async () => {
    await growCrowd(env.DB, { ...SPIDER, date: "2026-12-25" }, 2 * STRETCH + 500);
    const found = [];
    for (let after = ""; after !== null; ) {
      const { read } = await costOf(env.DB, async (DB) => {
        const { body } = await newService({ DB }).admin("GET", `search?q=name 10&after=${after}`);
        found.push(...body.names.map(({ name }) => name));
        after = body.next;
      });
      expect(read).toBeLessThan(STRETCH + 10);
    }
    // 10, 100 to 109, 1,000 to 1,099, and 10,000 to 10,500.
    expect([found.length, new Set(found).size]).toEqual([612, 612]);
  });

  it("tells a signed league's readers apart, and unseals the log of an open daily", async () => {
    const league = await leagues.make("owner", { signed: true });
    for (const sub of "ab")
      await service.submit((await leagues.signInAs(league, sub)).body.player, spiderIn(108));
    const [first, second] = (await list("wins")).items;
    expect([first.league, second.league, first.player === second.player]).toEqual([
      league.id,
      league.id,
      false,
    ]);
    expect((await service.read(`/v1/wins/${first.id}`)).moves).toBeNull();
    expect((await list(`wins/${first.id}`)).moves).toBe(spiderIn(108).moves);
  });
});

describe("a name that was ticked", () => {
  async function tick() {
    await service.rename("eve", "Casino King");
    const [{ player: id, name }] = (await list("names")).items;
    return { id, shown: [{ id, name }] };
  }

  it("is not acted on if its player has another by now", async () => {
    const { id, shown } = await tick();
    await service.rename("eve", "Eve");
    const before = await dump();
    for (const action of ["names", "players"])
      expect(outcome(await service.admin("POST", "removals", { [action]: [id], shown }))).toBe("409 changed");
    expect(await dump()).toEqual(before);
  });

  it("is banned, with its disguises, even if its player has taken it off by now", async () => {
    const { id, shown } = await tick();
    await service.rename("eve", null);
    await remove({ names: [id], shown });
    for (const name of ["Casino King", "Cas1no King", "C4sin0 K!ng"])
      expect(outcome(await service.rename("eve", name)), name).toBe("403 name-removed");
  });
});

describe("removing many at once", () => {
  it("clears a flooded board in one call, and leaves ranks and standings exact", async () => {
    const league = await leagues.make();
    for (let as = 0; as < 12; as++) {
      await service.submit(as, { ...spiderIn(108), league: league.id });
      if (as % 3 === 0) await service.submit(as, { ...spiderIn(200), assisted: as === 0 });
    }
    const flood = (await list("wins?variant=spider-1&date=2026-12-25")).items.map(({ id }) => id);
    expect(await remove({ wins: [...flood, flood[0], "none"] })).toEqual({
      wins: 12,
      names: 0,
      leagues: 0,
      players: 0,
    });
    expect((await remove({ wins: flood })).wins).toBe(0);
    expect((await service.read("/v1/daily/spider-1/2026-12-25/leaderboard")).histogram).toEqual([
      { moveCount: 200, count: 3 },
    ]);
    await expectBoardsAndRecords();
    await expectStandings(service, league);
    expect(outcome(await service.submit(1, spiderIn(108)))).toBe("410 win-removed");
  });

  it("takes names and leagues", async () => {
    for (const name of ["Ada", "Bob", "Cy"]) await service.rename(name, name);
    const [doomed, kept] = [await leagues.make(), await leagues.make()];
    const names = (await list("names?limit=2")).items.map(({ player }) => player);
    expect(await remove({ names, leagues: [doomed.id] })).toEqual({
      wins: 0,
      names: 2,
      leagues: 1,
      players: 0,
    });
    expect([(await list("names")).items, (await list("leagues")).items]).toMatchObject([
      [{ name: "Ada" }],
      [{ id: kept.id }],
    ]);
  });

  it("bars a player, who is erased and can store nothing again", async () => {
    const league = await leagues.make("eve");
    await service.submit("eve", { ...spiderIn(108), name: "Eve", league: league.id });
    const players = [(await list("names")).items[0].player];
    expect([(await remove({ players })).players, (await remove({ players })).players]).toEqual([1, 0]);
    expect([(await list("wins")).items, (await list("leagues")).items]).toMatchObject([
      [],
      [{ members: 0, owner: null }],
    ]);

    expect(outcome(await service.erase("eve"))).toBe("204");
    const answers = [
      await service.submit("eve", spiderIn(110)),
      await service.rename("eve", "Eva"),
      await leagues.join(league, "eve"),
    ];
    expect(answers.map(outcome)).toEqual(Array(3).fill("403 player-barred"));
  });

  it.each([[{ wins: Array(101).fill("a") }], [{ wins: "a" }], [{ names: [1] }], [[]]])(
    "refuses a wrong list",
    async (json) => {
      expect(outcome(await service.admin("POST", "removals", json))).toBe("400 invalid-body");
    },
  );
});

describe("the word list", () => {
  const strict = newService({ BLOCKED_WORDS: "darn, heck*\n*blast*,Дурак,*casino*" });

  it.each([
    "darn",
    "Ada DARN",
    "d a r n",
    "D\u0430rn!",
    "darn99",
    "Heckler",
    "sandblaster",
    "дурак",
    "Cas1no King",
    "b1a$ted",
    "daaarn",
  ])("refuses %s", async (name) => {
    expect(outcome(await strict.rename("ada", name))).toBe("403 name-blocked");
    expect(await strict.win("ada", { ...SPIDER, name })).toMatchObject({ name: null, moveCount: 106 });
    expect((await leaguesOf(strict).make("ada", { name })).code).toBe("name-blocked");
  });

  it.each(["Darnell", "Check", "Cassandra 1", "李小龙", "!!!"])("takes %s", async (name) => {
    expect(outcome(await strict.rename("ada", name))).toBe("200");
  });
});

it("the settings give only web addresses as links", async () => {
  const bindings = {
    LEGAL_NOTICE_URL: " https://example.com/legal\n",
    PRIVACY_URL: "javascript:alert(1)",
    ADMIN_SECRET: "",
  };
  expect(await newService(bindings).read("/v1/settings")).toEqual({
    legalNoticeUrl: "https://example.com/legal",
    privacyUrl: null,
    newLeagues: true,
    admin: false,
    keepWinsDays: null,
  });
});
