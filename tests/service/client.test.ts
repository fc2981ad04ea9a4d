import { once } from "node:events";
import { createServer } from "node:http";
import { sign } from "hono/jwt";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { ApiError, createClient } from "../../client/index.js";
import { Game } from "../../engine/index.js";
import { startService } from "../support/service.js";

const player = crypto.randomUUID();

describe("against the service", () => {
  let service: Awaited<ReturnType<typeof startService>>;

  beforeAll(async () => {
    service = await startService();
  }, 120_000);

  afterAll(() => service.stop());

  it("finds deals in every way", async () => {
    const client = createClient(`${service.url}/`);
    const today = await client.today("spider-2", { tz: "Etc/GMT+5" });
    expect(await client.daily("spider-2", today.date)).toEqual(today);
    expect(await client.seed("spider-2", today.seed)).toEqual(today);
    expect((await client.archive("spider-2", { month: today.date.slice(0, 7) })).deals).toContainEqual({
      ...today,
      deck: undefined,
    });
    expect(await client.leaderboard(today)).toEqual({
      wins: [],
      total: 0,
      histogram: [],
      chart: [],
      next: null,
      you: null,
    });

    const page = await client.deals("spider-2", { after: 1, limit: 1, difficulty: undefined });
    expect(await client.deal("spider-2", 2)).toMatchObject(page.deals[0]);
    expect((await client.deal("spider-2", "random")).status).toBe("winnable");
    expect((await client.variants()).variants[1].numbered).toBe(page.total);
    expect((await client.health()).database).toBe("ok");
  });

  it("takes a player from a first win to being erased", async () => {
    const client = createClient(service.url, { player });
    const { variant, seed } = await client.deal("paeckchen", 100);
    const game = { variant, seed, ...(await client.solution(variant, seed)) };
    expect((await client.verify(game)).result).toBe("won");

    const { id } = await client.submitWin(game);
    expect(await client.rename("Ada")).toMatchObject({ name: "Ada", wins: 1 });
    const { wins } = await client.myWins();
    expect(wins).toMatchObject([{ id, name: "Ada", rank: 1 }]);
    expect((await client.leaderboard(wins[0])).wins).toEqual(wins);
    expect((await client.win(id)).moves).toBe(game.moves);
    expect(await client.myDailies(variant)).toEqual({ dailies: [] });

    expect(await client.erase()).toBeUndefined();
    expect((await client.me()).wins).toBe(0);
  });

  it("runs a league, and downloads a player's data over several pages", async () => {
    const owner = createClient(service.url, { player: crypto.randomUUID() });
    for (const { variant, seed } of (await owner.deals("paeckchen", { limit: 51 })).deals) {
      await owner.submitWin({ variant, seed, ...(await owner.solution(variant, seed)) });
    }
    const { id } = await owner.createLeague({ name: "Club", signed: true });
    const { key } = await owner.replaceKey(id);
    const { player, member } = await owner.signIn(id, await sign({ sub: "7", name: "Zoë", exp: 4e9 }, key));

    const reader = createClient(service.url, { player });
    const { variant, seed } = await reader.today("paeckchen");
    const game = Game.fromSeed(variant, seed);
    while (game.result === "unfinished") game.play(game.legalMoves()[0]);
    const { stars } = await reader.submitWin({ variant, seed, moves: game.log });
    expect((await reader.standings(id, { period: "week" })).you).toMatchObject({
      member: member.id,
      stars,
      rank: 1,
    });
    expect((await owner.leagueWins(id)).wins).toMatchObject([{ sub: "7", name: "Zoë" }]);
    expect(await owner.standingsCsv(id)).toBe(
      `\ufeffrank,name,stars,wins,member,sub\r\n1,Zoë,${stars},1,${member.id},7\r\n`,
    );

    expect(await owner.myData()).toMatchObject({
      name: null,
      leagues: [{ id, owned: true }],
      wins: { length: 51 },
    });
    expect((await owner.myDeals("paeckchen")).deals).toHaveLength(20);
    await owner.removeMember(id, member.id);
    expect((await owner.members(id)).members).toEqual([]);
    await owner.deleteLeague(id);
    expect(await owner.myLeagues()).toEqual({ leagues: [] });
  });

  it("rejects with the problem", async () => {
    const error = await createClient(service.url)
      .submitWin({ variant: "spider-1", seed: 1, moves: ["r"] })
      .catch((error) => error);
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({
      code: "illegal-move",
      status: 422,
      retryAfter: null,
      problem: { illegal: { reason: "wrong-game" } },
    });
  });
});

describe("against a server that misbehaves", () => {
  async function clientOf(answer) {
    const server = createServer(answer).listen(0, "127.0.0.1");
    onTestFinished(() => {
      server.close().closeAllConnections();
    });
    await once(server, "listening");
    return createClient(`http://127.0.0.1:${server.address().port}`, { player });
  }

  it.each([
    [
      429,
      '{"code":"rate-limited","detail":"Wait."}',
      { code: "rate-limited", message: "Wait.", retryAfter: 60 },
    ],
    [502, "<h1>Bad gateway</h1>", { code: "bad-response", problem: null }],
    [200, "<h1>Log in to the Wi-Fi</h1>", { code: "bad-response" }],
  ])("reports a %d with the body %s", async (status, body, expected) => {
    const client = await clientOf((_, response) =>
      response.writeHead(status, { "Retry-After": "60" }).end(body),
    );
    await expect(client.health()).rejects.toMatchObject({ status, ...expected });
  });

  it("reports a dropped connection", async () => {
    const client = await clientOf((request) => request.destroy());
    await expect(client.health()).rejects.toMatchObject({ code: "network-error", status: 0 });
  });

  it("rejects with the signal's reason when aborted", async () => {
    const controller = new AbortController();
    const client = await clientOf(() => controller.abort("enough"));
    await expect(client.health({ signal: controller.signal })).rejects.toBe("enough");
  });

  it("joins the pages of a CSV file under one row of headings", async () => {
    const client = await clientOf(({ url }, response) => {
      const link = url.includes("after=3.a") ? {} : { Link: '</v1/x?format=csv&after=3.a>; rel="next"' };
      response
        .writeHead(200, { "Content-Type": "text/csv", ...link })
        .end(`\ufeffname\r\n${link.Link ? "Ada" : "Bob"}\r\n`);
    });
    expect(await client.standingsCsv("id")).toBe("\ufeffname\r\nAda\r\nBob\r\n");
  });

  it("sends the secret only where it is used", async () => {
    const client = await clientOf((request, response) =>
      response.end(JSON.stringify([request.headers.authorization])),
    );
    expect([await client.today("spider-1"), await client.me()]).toEqual([[null], [`Bearer ${player}`]]);
  });
});
