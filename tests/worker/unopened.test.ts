import { env } from "cloudflare:workers";
import { expect, it } from "vitest";
import { VARIANTS } from "../../engine/index.js";
import { load, proven, TABLES } from "./support/database.js";
import { SPIDER, spiderIn } from "./support/games.js";
import { ADMIN, newService, setClock } from "./support/service.js";

const DATE = "2026-12-26";
const NUMBERED = { ...SPIDER, seed: 10 };

/** Asks every route about the seed, and returns all that comes back. */
async function askEverything(library) {
  await env.DB.batch(TABLES.map((table) => env.DB.prepare(`delete from ${table}`)));
  await load(library);
  const service = newService();
  const { id } = await service.win("ada", spiderIn(108));
  const values = { variant: SPIDER.variant, seed: SPIDER.seed, date: DATE, number: 1, id };

  const answers = [];
  const readsFirst = service.routes.toSorted(
    (a, b) => Number(a.method === "delete") - Number(b.method === "delete"),
  );
  for (const { method, path, request } of readsFirst) {
    // A new league's id is random, and the overview has the size of the file.
    if (["/v1/leagues", "/v1/admin/overview"].includes(path)) continue;
    for (const as of ["ada", "eve"]) {
      const url = path.replace(/\{(\w+)\}/g, (_, name) => values[name]);
      const json = request?.body && { ...SPIDER, name: as };
      const headers = path.includes("admin") ? { Authorization: `Bearer ${ADMIN}` } : {};
      const answer = await service.call(method.toUpperCase(), url, { as, json, headers });
      answers.push({
        url,
        ...answer,
        headers: { ...Object.fromEntries(answer.headers), "x-request-id": null },
      });
    }
  }
  return answers;
}

const withSeedAsDaily = () =>
  askEverything([proven(NUMBERED, 1), ...otherDailies(), proven({ ...SPIDER, target: 106 }, DATE)]);
const withSeedUnknown = () =>
  askEverything([proven(NUMBERED, 1), ...otherDailies(), proven({ ...SPIDER, seed: 99 }, DATE)]);
const otherDailies = () =>
  VARIANTS.flatMap((variant) =>
    [24, 25].map((day) => proven({ ...SPIDER, variant, seed: day }, `2026-12-${day}`)),
  );

it("every route answers for an unopened daily's seed exactly as for an unknown one", async () => {
  setClock("2026-12-25T09:59:59.999Z");
  const answers = await withSeedAsDaily();
  expect(answers).toEqual(await withSeedUnknown());
  expect(answers.find(({ url }) => url === "/v1/seeds/spider-1/1").body).toMatchObject({
    status: "unchecked",
    date: null,
  });
});

it("the same questions tell the two apart once the date has opened", async () => {
  setClock("2026-12-25T10:00:00Z");
  expect(await withSeedAsDaily()).not.toEqual(await withSeedUnknown());
});
