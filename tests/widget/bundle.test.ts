import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import * as en from "../../locales/en.js";
import { listLanguages } from "../../scripts/build/languages.js";
import { BUDGET_BYTES } from "../../scripts/build/widget.js";

const read = (file) => readFileSync(`dist/public/${file}`, "utf8");
const parts = readdirSync("dist/public/widget").map((file) => `widget/${file}`);
const weight = (file) => gzipSync(read(file)).length;

test.each(await listLanguages())(
  "in %s, all that loads before the first move is within the budget",
  (code) => {
    const language = parts.filter((file) => file.startsWith(`widget/${code}-first-`));
    expect(language).toHaveLength(code === "en" ? 0 : 1);
    const bytes = ["widget.js", ...language].reduce((sum, file) => sum + weight(file), 0);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  },
);

test.each(["widget.js", ...parts])("%s needs no other file to run", (file) => {
  expect(read(file)).not.toMatch(/\bimport\s*["{*]/);
});

test("widget.js has English for the first moves, and no other texts", () => {
  const bundle = read("widget.js");
  expect(bundle).toContain(en.essentials.unreachable);
  for (const text of [
    en.commentary.olderDeal,
    en.moveWords.onlyRedeal,
    en.panels.helpNote,
    en.help.thinking,
    "Zurück",
  ])
    expect(bundle).not.toContain(text);
});

test("the element can be imported and made in bare Node", () => {
  const script = `const { SolitaireTable } = await import("./dist/lib/widget.js");
    console.log(SolitaireTable.observedAttributes.join(), new SolitaireTable().result)`;
  const output = String(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  expect(output).toMatch(/^variant,deal,seed,api,theme,no-hints.* unfinished/);
});
