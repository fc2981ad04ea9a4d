import { readdirSync, readFileSync } from "node:fs";
import { generateSQLiteDrizzleJson, generateSQLiteMigration } from "drizzle-kit/api";
import { describe, expect, it } from "vitest";
import * as schema from "../../db/schema.js";
import { REASONS, replay } from "../../engine/index.js";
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

describe.each([
  ["the reference page", page, (name: string) => `>${name}</code>`],
  ["the manual", manual, (name: string) => `| \`${name}\` |`],
])("%s", (_, text, entry) => {
  it("lists every error code and reason", () => {
    expect(
      [...Object.keys(PROBLEMS), ...Object.keys(REASONS)].filter((name) => !text.includes(entry(name))),
    ).toEqual([]);
  });

  it("lists every route", () => {
    expect(Object.keys(document.paths).filter((path) => !text.includes(path))).toEqual([]);
  });
});

it("docs/api.md gives each code's status", () => {
  for (const [code, [status]] of Object.entries(PROBLEMS))
    expect(manual).toContain(`| \`${code}\` | ${status} |`);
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
