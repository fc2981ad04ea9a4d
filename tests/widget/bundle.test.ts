import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { GAMES } from "../../engine/index.js";
import * as en from "../../locales/en.js";
import { listLanguages } from "../../scripts/build/languages.js";
import { ALARM_BYTES } from "../../scripts/build/widget.js";
import { flatten, load } from "../locales/texts.js";

const read = (file) => readFileSync(`dist/public/${file}`, "utf8");
const parts = readdirSync("dist/public/widget").map((file) => `widget/${file}`);
const weight = (file) => gzipSync(read(file)).length;

test("widget.js has not grown by accident", () => {
  expect(weight("widget.js")).toBeLessThanOrEqual(ALARM_BYTES);
});

test.each(GAMES)("the help for %s is a file of its own, with no other game's solver", async (game) => {
  expect(parts.filter((file) => file.startsWith(`widget/${game}-`))).toHaveLength(1);
  const entryPoints = [`widget/help/games/${game}.ts`];
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    format: "esm",
    metafile: true,
    write: false,
  });
  const inputs = Object.keys(Object.values(metafile.outputs)[0].inputs);
  expect(GAMES.filter((each) => inputs.some((file) => file.startsWith(`solver/${each}/`)))).toEqual([game]);
});

test.each(["widget.js", ...parts])("%s needs no other file to run", (file) => {
  expect(read(file)).not.toMatch(/\bimport\s*["{*]/);
});

test("widget.js has the English of the table itself, and no other texts", () => {
  expect(sectionsIn(read("widget.js"), en).sort()).toEqual(["board", "moveWords", "table"]);
  expect(read("widget.js")).not.toContain("Zurück");
});

/** A section's sentences that no other section has. */
function sentencesOf(texts, section) {
  const { [section]: own, ...others } = texts;
  const elsewhere = Object.values(flatten(others)).join();
  return Object.values(flatten(own)).filter(
    (text) => typeof text === "string" && text.length > 12 && !elsewhere.includes(text),
  );
}

const sectionsIn = (code, texts) =>
  Object.keys(texts).filter((section) => sentencesOf(texts, section).some((text) => code.includes(text)));

test.each(await listLanguages())("in %s, a bundle gets only the section that it imports", async (code) => {
  const texts = await load(code);
  for (const section of Object.keys(texts)) {
    const { outputFiles } = await build({
      stdin: { contents: `export { ${section} } from "./locales/${code}.ts";`, resolveDir: "." },
      bundle: true,
      format: "esm",
      charset: "utf8",
      write: false,
    });
    expect(sectionsIn(outputFiles[0].text, texts)).toEqual([section]);
  }
});

test("a page of the site loads its own language, and no other", async () => {
  const codes = await listLanguages();
  // The admin page has English texts of its own.
  const shared = readdirSync("dist/public/site/parts")
    .filter((file) => !file.startsWith("admin-"))
    .map((file) => read(`site/parts/${file}`));
  for (const code of codes) {
    const texts = await load(code);
    expect(sectionsIn(shared.join(), texts), `${code} in the shared parts`).toEqual([]);
    const script = read(`site/site.${code}.js`);
    expect(sectionsIn(script, texts)).toEqual(["site"]);
    const own = Object.values(flatten(texts)).join();
    for (const other of codes) {
      const foreign = sentencesOf(await load(other), "site").filter((text) => !own.includes(text));
      const leaked = foreign.filter((text) => script.includes(text));
      expect(leaked, `${other} in ${code}`).toEqual([]);
    }
  }
});

test("the element can be imported in bare Node", () => {
  const script = `const { SolitaireTable } = await import("./dist/lib/widget.js");
    console.log(SolitaireTable.observedAttributes.join())`;
  const output = String(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  expect(output).toMatch(/^variant,deal,seed,api,theme,no-hints/);
});
