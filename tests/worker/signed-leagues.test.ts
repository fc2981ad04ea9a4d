import { beforeEach, describe, expect, it } from "vitest";
import { dump, load, proven, rows } from "./support/database.js";
import { SPIDER, spiderIn } from "./support/games.js";
import { leaguesOf, tokenFor } from "./support/leagues.js";
import { newService, outcome, setClock } from "./support/service.js";

const service = newService();
const leagues = leaguesOf(service);
const me = (as: string) => service.get("/v1/players/me", { as });
const signIn = async (sub = "reader-1", claims = {}) => (await leagues.signInAs(league, sub, claims)).body;

let league: { id: string; key: string };

beforeEach(async () => {
  setClock("2026-12-25T12:00Z");
  await load([proven(SPIDER, "2026-12-25")]);
  league = await leagues.make("owner", { signed: true });
});

describe("a token", () => {
  const base64 = (json: object) => btoa(JSON.stringify(json)).replaceAll("=", "");
  const seconds = () => Date.now() / 1000;

  const signed = (claims, algorithm?) => () => tokenFor(league, { sub: "a", ...claims }, algorithm);

  it.each([
    ["never expires", signed({ exp: undefined }), 'needs an "exp"'],
    ["expires in milliseconds", signed({ exp: 1.8e12 }), '"exp" is in milliseconds'],
    ["is not valid yet", signed({ nbf: 2e9 }), 'not valid before its "nbf"'],
    ["has no sub", signed({ sub: undefined }), 'needs a "sub"'],
    ["has an empty sub", signed({ sub: "" }), 'needs a "sub"'],
    ["has an endless sub", signed({ sub: "a".repeat(256) }), "1 to 255 characters"],
    ["has a number of 19 digits as its sub", signed({ sub: 1e18 }), "Send it as a string"],
    ["uses another algorithm", signed({}, "HS512"), 'must be HS256, not "HS512"'],
    ["is unsigned", () => `${base64({ alg: "none" })}.${base64({ sub: "a", exp: 2e9 })}.`, "must be HS256"],
    ["has another key", () => tokenFor({ key: "another" }, { sub: "a" }), "league's present key"],
    ["is no JWT", () => "a.b.c", "not a JWT"],
    ["is missing", () => undefined, "must be a JWT"],
  ])("that %s is refused, and told why", async (_, make, cause) => {
    const { body } = await leagues.signIn(league, await make());
    expect(body).toMatchObject({
      status: 401,
      code: "invalid-token",
      detail: expect.stringContaining(cause),
    });
    expect(await rows("select * from members")).toEqual([]);
  });

  it("that has expired has a code of its own", async () => {
    expect(outcome(await leagues.signInAs(league, "a", { exp: seconds() }))).toBe("401 token-expired");
  });

  it("may come from a host that numbers its accounts and whose clock is a little ahead", async () => {
    const ahead = { iat: seconds() + 20, nbf: seconds() + 20 };
    expect(await signIn(42, ahead)).toEqual(await signIn("42"));
    expect(await rows("select sub from members")).toEqual([{ sub: "42" }]);
  });

  it("is of no use in an open league", async () => {
    const open = await leagues.make();
    expect(outcome(await leagues.signIn(open, await tokenFor({ key: "null" }, { sub: "a" })))).toBe(
      "401 invalid-token",
    );
  });
});

describe("a signed-in player", () => {
  it("is the same on every device, and signing in again writes nothing", async () => {
    const first = await signIn("reader-1", { name: "Ada" });
    await service.submit(first.player, spiderIn(108));
    const before = await dump();
    expect(await signIn("reader-1", { name: "Ada" })).toEqual(first);
    expect(await dump()).toEqual(before);
    expect((await me(first.player)).body).toMatchObject({
      name: "Ada",
      nameIsFixed: true,
      league: league.id,
      variants: { "spider-1": { currentStreak: 1 } },
    });
    expect((await leagues.read(league, "/standings", first.player)).you).toMatchObject({
      member: first.member.id,
      stars: 3,
    });
  });

  it("is another one in another league, and can neither join nor own one", async () => {
    const { player, member } = await signIn();
    await service.submit(player, spiderIn(108));
    const [open, signed] = [await leagues.make(), await leagues.make("owner", { signed: true })];
    expect((await me((await leagues.signInAs(signed, "reader-1")).body.player)).body.wins).toBe(0);

    await service.submit(player, { ...spiderIn(110), league: open.id });
    const answers = [
      await leagues.join(open, player),
      await service.call("POST", "/v1/leagues", { as: player, json: { name: "Mine" } }),
      await leagues.call("PUT", open.id, "/owner", "owner", { secret: player }),
      await leagues.call("PUT", league.id, "/owner", "owner", { member: member.id }),
    ];
    expect(answers.map(outcome)).toEqual(Array(4).fill("403 league-player"));
    expect((await leagues.read(open, "")).members).toBe(0);
  });

  it("keeps the token's name against wins and renamings, until a token brings another", async () => {
    const { player } = await signIn("reader-1", { name: "Ada" });
    expect((await service.win(player, { ...spiderIn(108), name: "Eve" })).name).toBe("Ada");
    expect(outcome(await service.rename(player, "Eve"))).toBe("403 name-fixed");
    expect((await service.rename(player, null)).body.name).toBeNull();
    expect((await service.win(player, { ...spiderIn(108), name: "Eve" })).name).toBeNull();
    expect((await signIn("reader-1", { name: "Ada L." })).member.name).toBe("Ada L.");
  });

  it.each([
    ["Augusta Ada King, Countess of Lovelace", "Augusta Ada King, Counte"],
    ["\u2800", null],
    [7, null],
  ])("gets in with the name %j, as %j", async (name, expected) => {
    expect((await signIn("reader-1", { name })).member.name).toBe(expected);
  });

  it("chooses a name if the token has none, or one that the operator has removed", async () => {
    const { player } = await signIn("reader-1", { name: "Rude" });
    await service.removeName((await service.win(player, spiderIn(108))).id);
    expect((await signIn("reader-1", { name: "Rude" })).member.name).toBeNull();
    expect((await service.rename(player, "Ada")).body.name).toBe("Ada");
    expect((await signIn("reader-1")).member.name).toBe("Ada");
  });

  it("outlives the key, but their secret does not", async () => {
    const old = { ...(await signIn()), token: await tokenFor(league, { sub: "reader-1" }) };
    await service.submit(old.player, spiderIn(108));
    league = (await leagues.call("POST", league.id, "/key", "owner")).body;
    expect([outcome(await me(old.player)), outcome(await leagues.signIn(league, old.token))]).toEqual([
      "401 unauthorized",
      "401 invalid-token",
    ]);
    const renewed = await signIn();
    expect([renewed.member, (await me(renewed.player)).body.wins]).toEqual([old.member, 1]);
  });

  it("cannot be made up from another's secret", async () => {
    const [ada, bob] = [await signIn("ada"), await signIn("bob")].map(({ player }) => player.split("."));
    expect(outcome(await me(ada.with(2, bob[2]).join(".")))).toBe("401 unauthorized");
  });

  it("once removed cannot come back, even after erasing themselves or a new key", async () => {
    const { player, member } = await signIn();
    await leagues.remove(league, member.id);
    expect(outcome(await leagues.call("GET", league.id, "/standings", player))).toBe("403 members-only");
    expect(outcome(await service.erase(player))).toBe("204");
    league = (await leagues.call("POST", league.id, "/key", "owner")).body;
    expect(outcome(await leagues.signInAs(league, "reader-1"))).toBe("401 account-removed");
    expect(JSON.stringify(await dump())).not.toContain("reader-1");
  });

  it("is erased with the league", async () => {
    const { player } = await signIn("reader-1", { name: "Ada" });
    await service.submit(player, spiderIn(108));
    await leagues.call("DELETE", league.id, "", "owner");
    expect(outcome(await me(player))).toBe("401 unauthorized");
    expect(await dump()).toMatchObject({
      leagues: [],
      members: [],
      players: [],
      wins: [],
      boards: [],
    });
  });
});

describe("a signed league", () => {
  const PRIVATE = ["/standings", "/standings?format=csv", "/wins", "/members"];

  it("admits nobody without a token", async () => {
    expect(outcome(await leagues.join(league, "ada"))).toBe("403 sign-in-needed");
    await service.submit("ada", { ...spiderIn(108), league: league.id });
    expect(await leagues.read(league, "")).toMatchObject({
      name: "Club",
      signed: true,
      public: false,
      members: 0,
    });
  });

  it("is read by members and the owner, and by strangers once it is public", async () => {
    const { player } = await signIn();
    const statuses = async (as) =>
      new Set(
        (await Promise.all(PRIVATE.map((rest) => leagues.call("GET", league.id, rest, as)))).map(outcome),
      );
    for (const as of [player, "owner"]) expect(await statuses(as)).toEqual(new Set(["200"]));
    for (const as of ["eve", undefined]) expect(await statuses(as)).toEqual(new Set(["403 members-only"]));
    await leagues.change(league, { public: true });
    expect(await statuses(undefined)).toEqual(new Set(["200"]));
  });

  it("tells its owner alone each sub, and nobody a key, a salt or a secret", async () => {
    const [ada, bob] = [await signIn("ada@example.com"), await signIn("bob@example.com")];
    const { id } = await service.win(ada.player, spiderIn(108));
    await leagues.change(league, { public: true });
    const [{ salt, owner }] = await rows("select * from leagues");
    const paths = [
      ...["", ...PRIVATE].map((rest) => `leagues/${league.id}${rest}`),
      ...[
        "players/me",
        "players/me/leagues",
        "players/me/data",
        `wins/${id}`,
        "daily/spider-1/2026-12-25/leaderboard",
      ],
    ];
    for (const as of [bob.player, "eve", "owner"]) {
      const told = JSON.stringify(
        await Promise.all(paths.map((path) => service.read(`/v1/${path}`, { as }))),
      );
      for (const secret of [league.key, salt, owner, ...ada.player.split(".").slice(2)])
        expect(told).not.toContain(secret);
      expect(told.split("ada@example.com")).toHaveLength(as === "owner" ? 4 : 1);
    }
    expect(service.log.join()).not.toMatch(new RegExp(`${league.id}|example.com`));
  });
});
