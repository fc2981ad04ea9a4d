import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError, replay } from "../../engine/index.js";
import { dump } from "./support/database.js";
import { SPIDER } from "./support/games.js";
import { newService, setClock } from "./support/service.js";

const service = newService();
const SEED = 20261225;

const PLAUSIBLE = [
  "spider-1",
  "päckchen",
  "1",
  "0",
  "-1",
  "1e9",
  "4294967296",
  "2026-02-30",
  "2020-12-25",
  "2026-12",
  "UTC",
  "easy",
  "__proto__",
  "%",
  "%00",
  "%2F",
  "",
];
const word = fc.oneof(fc.constantFrom(...PLAUSIBLE), fc.string({ unit: "grapheme" }).map(encodeURIComponent));
const value = fc.oneof(fc.constantFrom(...PLAUSIBLE), fc.jsonValue(), fc.string({ unit: "binary" }));

// Nothing here wins, names a player or asks for an open date, so no request has anything to write.
const body = fc.oneof(
  fc.uint8Array(),
  fc.json(),
  fc
    .record(
      {
        variant: value,
        seed: value,
        moves: value,
        assisted: value,
        variants: value,
        token: value,
        receipt: value,
      },
      { requiredKeys: [] },
    )
    .map((json) => JSON.stringify(json)),
  fc.nat(400).map((length) => JSON.stringify(SPIDER).slice(0, length)),
);

it("no request gets a 500, an answer outside the description, or a write", async () => {
  setClock("2031-06-15T12:00Z");
  await service.get("/v1/daily");
  const before = await dump();
  const request = fc.record({
    route: fc.constantFrom(...service.routes),
    variant: fc.oneof(fc.constant("spider-1"), word),
    parameter: word,
    query: fc.dictionary(
      fc.constantFrom("tz", "month", "limit", "after", "difficulty", "from", "period", "format"),
      word,
      {
        maxKeys: 2,
      },
    ),
    as: fc.constantFrom("ada", "not a secret", undefined),
    body,
  });
  const property = fc.asyncProperty(request, async ({ route, variant, parameter, query, as, body }) => {
    const path = route.path.replace("{variant}", () => variant).replace(/\{\w+\}/, () => parameter);
    const search = Object.entries(query)
      .map((pair) => pair.join("="))
      .join("&");
    const answer = await service.call(route.method.toUpperCase(), `${path}?${search}`, {
      as,
      body: route.request?.body && body,
    });
    expect(answer.status).toBeLessThan(500);
  });
  await fc.assert(property, { seed: SEED, numRuns: 2000 });
  expect(await dump()).toEqual(before);
});

it("a damaged log gets the engine's own verdict or error", async () => {
  const scrap = fc.oneof(
    fc.constantFrom(..." -–x×fdr09#\n,;\ufeff", "9".repeat(400)),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const damage = fc.array(fc.tuple(fc.nat(SPIDER.moves.length), fc.nat(4), scrap), { maxLength: 3 });
  const property = fc.asyncProperty(damage, async (edits) => {
    const moves = edits.reduce(
      (log, [at, cut, text]) => log.slice(0, at) + text + log.slice(at + cut),
      SPIDER.moves,
    );
    const answer = await service.call("POST", "/v1/verify", { json: { ...SPIDER, moves } });
    expect(answer.body).toMatchObject(verdictOrProblem(moves));
  });
  await fc.assert(property, { seed: SEED, numRuns: 1000 });
});

function verdictOrProblem(moves: string) {
  try {
    return replay({ ...SPIDER, moves });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { status: 400, code: error.code, unreadable: { position: error.position, token: error.token } };
  }
}
