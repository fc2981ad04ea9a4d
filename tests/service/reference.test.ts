import { readdirSync, readFileSync } from "node:fs";
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from "drizzle-kit/api";
import { describe, expect, it } from "vitest";
import * as schema from "../../db/schema.js";
import { formatLayout, Game, REASONS, RULES, replay, VARIANTS } from "../../engine/index.js";
import { withDeck } from "../../worker/deals.js";
import { PROBLEMS } from "../../worker/http/problems.js";
import { openApiDocument } from "../../worker/reference/document.js";
import { referencePage } from "../../worker/reference/page.js";
import * as admin from "../../worker/schemas/admin.js";
import { EXAMPLE } from "../../worker/schemas/examples.js";
import * as inputs from "../../worker/schemas/inputs.js";
import * as leagues from "../../worker/schemas/leagues.js";
import * as outputs from "../../worker/schemas/outputs.js";

const document = openApiDocument();
const page = String(referencePage(document));
const manual = ["api", "leagues"]
  .map((name) => readFileSync(`docs/${name}.md`, "utf8"))
  .join()
  .replace(/ +/g, " ");

describe("the OpenAPI document", () => {
  it("changes only on purpose", async () => {
    await expect(`${JSON.stringify(document, null, 2)}\n`).toMatchFileSnapshot("openapi.snap");
  });

  it.each(
    Object.entries({ ...inputs, ...outputs, ...leagues, ...admin }).filter(
      ([name]) => name in document.components.schemas,
    ),
  )("has an example of %s that fits its schema", (name, shape) => {
    const { example } = document.components.schemas[name];
    expect(shape.parse(example)).toEqual(example);
  });

  it("has an example game that really wins", () => {
    expect(replay(EXAMPLE.game)).toMatchObject({ result: "won", moveCount: EXAMPLE.win.moveCount });
  });
});

it("the reference page lists every error code and reason", () => {
  const names = [...Object.keys(PROBLEMS), ...Object.keys(REASONS)];
  expect(names.filter((name) => !page.includes(`>${name}</code>`))).toEqual([]);
});

it("the reference page and the manual list every route", () => {
  for (const text of [page, manual])
    expect(Object.keys(document.paths).filter((path) => !text.includes(path))).toEqual([]);
});

describe("a program that lays out a deck as the introduction says", () => {
  const round = (deck, columns: number) =>
    Array.from({ length: columns }, (_, column) => deck.filter((_, index) => index % columns === column));
  const ROW_STARTS = [0, 6, 11, 15, 18, 20, 21];
  const LAYOUTS = {
    klondike: (deck) => ({
      piles: ROW_STARTS.map((_, column) =>
        ROW_STARTS.slice(0, column + 1).map((start) => deck[start + column]),
      ),
      stock: deck.slice(28),
    }),
    spider: (deck) => ({ piles: round(deck.slice(0, 54), 10), stock: deck.slice(54) }),
    freecell: (deck) => ({ piles: round(deck, 8) }),
    paeckchen: (deck) => ({
      piles: Array.from({ length: 12 }, (_, packet) => deck.slice(4 * packet, 4 * packet + 4)),
    }),
  };

  it.each(VARIANTS)("gets the opening of %s", (variant) => {
    expect(document.info.description).toContain(`\`${variant}\``);
    const { deck } = withDeck({ variant, seed: 617 });
    expect(formatLayout(Game.fromSeed(variant, 617).position)).toMatchObject(
      LAYOUTS[RULES[variant].game](deck),
    );
  });
});

it("the reference page links only to its own anchors and files", () => {
  const targets = [...page.matchAll(/(?:href|src)="([^"]*)"/g)].map(([, target]) => target);
  const isAnchor = (target: string) => target.startsWith("#") && page.includes(`id="${target.slice(1)}"`);
  expect(targets.filter((target) => !isAnchor(target))).toEqual([
    "data:,",
    "/docs.css",
    "/openapi.json",
    "/",
  ]);
});

it("the migrations are up to date with the schema", async () => {
  const latest = readdirSync("migrations/meta")
    .filter((name) => name.endsWith("_snapshot.json"))
    .sort()
    .at(-1);
  const migrated = JSON.parse(readFileSync(`migrations/meta/${latest}`, "utf8"));
  expect(await generateSQLiteMigration(migrated, await generateSQLiteDrizzleJson(schema))).toEqual([]);
});
