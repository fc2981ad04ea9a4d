import { env } from "cloudflare:workers";
import { beforeEach, expect, it } from "vitest";
import { createApi } from "../../worker/api.js";
import { Memory, remembering } from "../../worker/http/memory.js";
import { load, proven } from "./support/database.js";
import { OTHER_SPIDER, SPIDER } from "./support/games.js";
import { secretOf, setClock } from "./support/service.js";

let routed: number;
let get: (path: string, headers?: object) => Promise<Response>;

beforeEach(async () => {
  await load([proven(SPIDER, "2026-12-25"), proven(OTHER_SPIDER, "2026-12-26")]);
  const memory = new Memory();
  const api = createApi({ log() {}, error() {} }, memory);
  const answer = remembering((request) => {
    routed++;
    return api.fetch(request, env);
  }, memory);
  routed = 0;
  get = async (path, headers) => answer(new Request(`http://localhost/v1/${path}`, { headers }));
});

it("repeats a public answer with the time that is left and a new request id", async () => {
  setClock("2026-12-25T23:00:00Z");
  const first = await get("daily/spider-1");
  setClock("2026-12-25T23:59:00Z");
  const second = await get("daily/spider-1");

  expect(routed).toBe(1);
  expect(await second.text()).toBe(await first.text());
  expect(Object.fromEntries(second.headers)).toEqual({
    ...Object.fromEntries(first.headers),
    "cache-control": "public, max-age=60",
    "x-request-id": expect.not.stringContaining(first.headers.get("X-Request-Id")),
  });
  expect((await get("daily/spider-1", { "If-None-Match": first.headers.get("ETag") })).status).toBe(304);
  expect(routed).toBe(1);
});

it("is the one cache of dailies: today's deal fills it for the date's own route", async () => {
  setClock("2026-12-25T12:00:00Z");
  const today = await get("daily/spider-1?tz=Europe/Berlin");
  expect(await (await get("daily/spider-1/2026-12-25")).text()).toBe(await today.text());
  expect(routed).toBe(1);
});

it.each([
  ["daily/spider-1", "2026-12-26T00:00:00Z", "2026-12-25"],
  [`seeds/spider-1/${OTHER_SPIDER.seed}`, "2026-12-25T10:00:00Z", null],
])("forgets %s at %s, when it changes", async (path, moment, before) => {
  const dates = [];
  for (const offset of [-1500, -1, 0]) {
    setClock(Date.parse(moment) + offset);
    dates.push((await (await get(path)).json()).date);
  }
  expect(dates).toEqual([before, before, "2026-12-26"]);
});

it.each(["players/me", "seeds/spider-1/1/leaderboard", "daily/spider-1/2999-01-01"])(
  "does not keep %s",
  async (path) => {
    for (const player of ["ada", "bob"]) await get(path, { Authorization: `Bearer ${secretOf(player)}` });
    expect(routed).toBe(2);
  },
);
