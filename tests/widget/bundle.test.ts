import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { BUDGET_BYTES } from "../../scripts/build/widget.js";
import { INTERNAL_NAMES } from "../../scripts/build/widget-names.js";

test("widget.js is within its budget, and needs no other file before the first move", () => {
  const bundle = readFileSync("dist/public/widget.js", "utf8");
  expect(gzipSync(bundle).length).toBeLessThanOrEqual(BUDGET_BYTES);
  expect(bundle).not.toMatch(/\bimport\s*["{*]/);
});

test("no field of the API's JSON is shortened, apart from those that the table never reads", () => {
  const fields = readFileSync("client/types.ts", "utf8").match(/\w+(?=\??:)/g);
  expect([...new Set(fields.filter((field) => INTERNAL_NAMES.test(field)))]).toEqual(["position"]);
});

test("the element can be imported in bare Node", () => {
  const script = 'console.log((await import("./widget/index.ts")).SolitaireTable.observedAttributes.join())';
  const output = execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script]);
  expect(String(output)).toContain("variant,deal,seed,api,theme,no-hints");
});
