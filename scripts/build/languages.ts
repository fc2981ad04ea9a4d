import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const FOLDER = ".cache/languages";

/** Which of a language's exports are the table's. */
export const tableSections = (texts: object): string[] =>
  Object.keys(texts).filter((section) => section !== "site");

/** The languages in locales/, each a file named by its code. English is first. */
export async function listLanguages(): Promise<string[]> {
  const files = await readdir("locales");
  const codes = files.flatMap((file) => /^([a-z]{2,3})\.ts$/.exec(file)?.[1] ?? []);
  return ["en", ...codes.filter((code) => code !== "en").sort()];
}

/** Writes the two modules that list the languages. */
export async function buildLanguages(): Promise<void> {
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(FOLDER, { recursive: true });
  const languages = await listLanguages();
  await writeTableList(languages.filter((language) => language !== "en"));
  await writeSiteList(languages);
}

/** `#translations`: the site's server holds every language. */
async function writeSiteList(languages: string[]): Promise<void> {
  const imports = languages.map(
    (code) => `import { board as ${code}Board, site as ${code}Site } from "../../locales/${code}.ts";\n`,
  );
  const entries = languages.map((code) => `  ${code}: { board: ${code}Board, site: ${code}Site },\n`);
  const list = `export const TRANSLATIONS = {\n${entries.join("")}};\n`;
  await writeFile(`${FOLDER}/translations.js`, imports.join("") + list);
}

/** `#languages`: each language's texts for the table are a file of their own, so that a page loads one. */
async function writeTableList(languages: string[]): Promise<void> {
  await Promise.all(languages.map(buildLanguage));
  const entries = languages.map((code) => `  ${code}: () => import("./${code}.js"),\n`);
  await writeFile(`${FOLDER}/index.js`, `export const LANGUAGES = {\n${entries.join("")}};\n`);
}

async function buildLanguage(code: string): Promise<void> {
  const sections = tableSections(await import(`../../locales/${code}.js`));
  const contents = `import { ${sections} } from "./locales/${code}.ts";
    export default { ${sections.map((section) => `...${section}`)} };`;
  await build({
    stdin: { contents, resolveDir: "." },
    outfile: `${FOLDER}/${code}.js`,
    bundle: true,
    format: "esm",
    charset: "utf8",
  });
}
