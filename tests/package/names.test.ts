// The built package's public names, against the last release and against the manual.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";

const EXPORTS = ["engine", "solver", "client", "widget"];
const KINDS = ["attributes", "members", "events", "slots", "cssParts", "cssProperties"];

const read = (path) => readFileSync(path, "utf8");
const elements = JSON.parse(read("dist/custom-elements.json")).modules[0].declarations.filter(
  ({ tagName }) => tagName,
);
const table = elements.find(({ tagName }) => tagName === "solitaire-table");
const namesOf = (element, kind) => element[kind]?.map(({ name }) => name) ?? [];

test("every export, attribute, member, event, part and custom property of release 1.1 is still there", async () => {
  const names = elements.flatMap((element) =>
    KINDS.flatMap((kind) => namesOf(element, kind).map((name) => `${element.tagName} ${kind} ${name}`)),
  );
  for (const entry of EXPORTS) {
    const exported = await import(pathToFileURL(resolve(`dist/lib/${entry}.js`)).href);
    names.push(...Object.keys(exported).map((name) => `${entry} ${name}`));
  }
  const released = read("tests/released/1.1/names.txt").trim().split("\n");
  expect(released.filter((name) => !names.includes(name))).toEqual([]);
});

test("the manifest has the events that the table can fire, and no others", () => {
  const declared = read("widget/events.ts").match(/(?<=^ {2}")solitaire-\w+/gm);
  expect(namesOf(table, "events").sort()).toEqual(declared.sort());
});

test("the page on embedding names all that the manifest gives the table", () => {
  const code = read("docs/embedding.md").match(/`[^`\n]+`/g);
  const words = code.flatMap((span) => span.match(/[\w-]+/g) ?? []);
  const ofAttributes = table.attributes.map(({ fieldName }) => fieldName);
  const names = KINDS.flatMap((kind) => namesOf(table, kind));
  expect(names.filter((name) => !words.includes(name) && !ofAttributes.includes(name))).toEqual([]);
});
