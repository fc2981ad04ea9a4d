import { env, exports } from "cloudflare:workers";
import { beforeEach, describe, expect, it } from "vitest";
import { offer, rows } from "./support/database.js";
import { SPIDER, spiderIn } from "./support/games.js";
import { newService, outcome, setClock } from "./support/service.js";

describe("the daily cap", () => {
  const service = newService({ DAILY_WIN_CAP: "3" });

  beforeEach(() => setClock("2026-12-25T23:00:00Z"));

  it("lets exactly that many of a flood in, until midnight UTC", async () => {
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, player) => service.submit(player, SPIDER)),
    );
    expect(answers.map(outcome).sort()).toEqual([
      ...Array(3).fill("201"),
      ...Array(17).fill("503 cap-reached"),
    ]);
    expect(answers.find(({ status }) => status === 503).headers.get("Retry-After")).toBe("3600");
    expect(await rows("select * from players")).toHaveLength(3);

    setClock("2026-12-26T00:00:00Z");
    expect(outcome(await service.submit("ada", SPIDER))).toBe("201");
  });

  it("counts renamings, but stops no repeat, daily, removal of a name or erasure", async () => {
    await service.submit("ada", SPIDER);
    for (const name of ["Ada", "Ada", "Grace", "Grace"])
      expect(outcome(await service.rename("ada", name))).toBe("200");
    expect(outcome(await service.rename("ada", "Hedy"))).toBe("503 cap-reached");
    expect(outcome(await service.submit("ada", spiderIn(108)))).toBe("503 cap-reached");

    expect((await service.read("/v1/health")).warnings).toContain("Used of today's cap: 3 of 3.");
    expect(outcome(await service.submit("ada", SPIDER))).toBe("200");
    await offer("spider-1");
    expect(outcome(await service.get("/v1/daily/spider-1"))).toBe("200");
    expect((await service.rename("ada", null)).body.name).toBeNull();
    expect(outcome(await service.erase("ada"))).toBe("204");
  });

  it("of zero takes no wins", async () => {
    expect(outcome(await newService({ DAILY_WIN_CAP: 0 }).submit("ada", SPIDER))).toBe("503 cap-reached");
  });
});

describe("rate limits", () => {
  const service = newService({ WRITE_LIMIT: env.WRITE_LIMIT, VERIFY_LIMIT: env.VERIFY_LIMIT });
  const send = async (method: string, path: string, address: string, json = {}) =>
    (await service.call(method, path, { as: "ada", json, headers: { "CF-Connecting-IP": address } })).status;

  async function countUntilRefused(path: string, address: string) {
    let count = 0;
    while (count < 2000 && (await send("POST", path, address)) !== 429) count++;
    return count;
  }

  beforeEach(() => setClock("2026-12-25T12:00:00Z"));

  it.each([
    ["/v1/wins", 300],
    ["/v1/verify", 600],
  ])("let one address send %s %d times a minute", async (path, limit) => {
    expect(await countUntilRefused(path, "192.0.2.1")).toBe(limit);
    expect(await send("POST", path, "192.0.2.2")).toBe(400);
  });

  it("count all writes together, and an IPv6 network as one address", async () => {
    await countUntilRefused("/v1/wins", "2001:db8::1");
    expect(await send("PATCH", "/v1/players/me", "2001:db8:0:0:1:2:3:4", { name: "Ada" })).toBe(429);
    expect(await send("POST", "/v1/leagues", "2001:db8::2")).toBe(429);
    expect(await send("DELETE", "/v1/admin/wins/1", "2001:db8::2")).toBe(429);
    expect(await send("PATCH", "/v1/players/me", "2001:db8:0:1::1", { name: "Ada" })).toBe(200);
  });

  it("never stop a player from removing their name or erasing themselves", async () => {
    await countUntilRefused("/v1/wins", "192.0.2.3");
    expect(await send("PATCH", "/v1/players/me", "192.0.2.3", { name: null })).toBe(200);
    expect(await send("DELETE", "/v1/players/me", "192.0.2.3")).toBe(204);
  });

  it("do not cost a win when the limiter itself fails", async () => {
    const WRITE_LIMIT = { limit: () => Promise.reject(new Error("internal error")) };
    expect(outcome(await newService({ WRITE_LIMIT }).submit("ada", SPIDER))).toBe("201");
  });
});

describe("the deployed entry point", () => {
  const fetchApi = (path: string, init?) =>
    exports.default.fetch(`https://solitaire.example/v1/${path}`, init);

  it("records a win", async () => {
    const response = await fetchApi("wins", { method: "POST", body: JSON.stringify(SPIDER) });
    expect([response.status, (await response.json()).moveCount]).toEqual([201, 106]);
  });

  it("answers a preflight, to be cached for a day", async () => {
    const { status, headers } = await fetchApi("players/me", { method: "OPTIONS" });
    expect(status).toBe(204);
    expect(Object.fromEntries(headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "access-control-allow-methods": expect.stringContaining("PATCH"),
      "access-control-allow-headers": expect.stringContaining("Authorization"),
      "access-control-expose-headers": expect.stringContaining("Retry-After"),
      "access-control-max-age": "86400",
    });
  });

  it("answers HEAD", async () => {
    const response = await fetchApi("seeds/spider-1/1", { method: "HEAD" });
    expect([response.status, response.headers.has("ETag"), await response.text()]).toEqual([200, true, ""]);
  });
});
