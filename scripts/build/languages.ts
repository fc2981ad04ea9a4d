import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const FOLDER = ".cache/languages";

/** Which of a language's exports the table needs before the first move, and which with its lazy parts. */
const STAGES = {
  first: ["board", "table"],
  later: ["essentials", "moveWords", "commentary", "panels", "help", "leagues"],
};

/** The languages in locales/, each a file named by its code. */
export async function listLanguages(): Promise<string[]> {
  const files = await readdir("locales");
  return files.flatMap((file) => /^([a-z]{2,3})\.ts$/.exec(file)?.[1] ?? []).sort();
}

/** Writes the module `#languages`. Each stage is a file of its own, so that no bundler gives a page more. */
export async function buildLanguages(): Promise<void> {
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(FOLDER, { recursive: true });
  const languages = (await listLanguages()).filter((language) => language !== "en");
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
