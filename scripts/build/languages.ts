import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const FOLDER = ".cache/languages";

/** Which of a language's exports the table needs before the first move, and which with its lazy parts. */
export const STAGES = {
  first: ["board", "table"],
  later: ["essentials", "moveWords", "commentary", "panels", "help", "leagues"],
};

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

/** `#languages`: each stage is a file of its own, so that no bundler gives a page more. */
async function writeTableList(languages: string[]): Promise<void> {
  const entries = await Promise.all(
    languages.map(async (language) => {
      const stages = Object.entries(STAGES).map(([stage, sections]) => buildStage(language, stage, sections));
      return `  ${language}: { ${(await Promise.all(stages)).join(", ")} },\n`;
    }),
  );
  await writeFile(`${FOLDER}/index.js`, `export const LANGUAGES = {\n${entries.join("")}};\n`);
}

/** Returns the stage's entry in the list. */
async function buildStage(language: string, stage: string, sections: string[]): Promise<string> {
  const file = `${language}-${stage}.js`;
  const contents = `import { ${sections} } from "./locales/${language}.ts";
    export default { ${sections.map((section) => `...${section}`)} };`;
  await build({
    stdin: { contents, resolveDir: "." },
    outfile: `${FOLDER}/${file}`,
    bundle: true,
    format: "esm",
    charset: "utf8",
  });
  return `${stage}: () => import("./${file}")`;
}
