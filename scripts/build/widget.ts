import { readFile, rm, writeFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transformSync } from "esbuild";
import { minify } from "terser";
import { INTERNAL_NAMES } from "./widget-names.js";

/** The most that widget.js may weigh gzipped. It is all that loads before the first move. */
export const BUDGET_BYTES = 40_000;

const PUBLIC = "dist/public";
const PARTS = ["panels", "courier", "help"];
const LICENCE = "/*! MIT. Includes Lit, © Google LLC, BSD-3-Clause */";

const OPTIONS: BuildOptions = {
  outdir: PUBLIC,
  bundle: true,
  minify: true,
  mangleProps: /^_\$never$/,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
};

/**
 * Writes widget.js and its lazy parts. Each is one file that imports no other, so the table needs a single request,
 * and a cached widget.js still plays after a release has replaced the parts.
 */
export async function buildWidget(): Promise<void> {
  await rm(`${PUBLIC}/widget`, { recursive: true, force: true });
  // A trial build of everything settles the short names, on which the files must agree.
  const { mangleCache } = await build({
    ...OPTIONS,
    entryPoints: ["widget/hosted.ts"],
    mangleCache: {},
    write: false,
  });
  const options = { ...OPTIONS, mangleCache };
  const files = await Promise.all(PARTS.map(async (name) => [name, await buildPart(name, options)]));
  await buildMain(Object.fromEntries(files), options);
}

async function buildMain(partFiles: Record<string, string>, options: BuildOptions): Promise<void> {
  const { outputFiles } = await build({
    ...options,
    entryPoints: ["widget/hosted.ts"],
    define: { PART_FILES: JSON.stringify(partFiles) },
    plugins: [
      minifyTemplates,
      replaceImport(/\/parts\.js$/, "widget/parts.hosted.ts"),
      replaceImport(/\/css-tag\.js$/, "widget/css-tag.hosted.ts"),
    ],
    write: false,
  });
  // Terser finds another three percent.
  const { code = "" } = await minify(outputFiles[0].text, {
    module: true,
    ecma: 2020,
    compress: { passes: 3, unsafe_arrows: true },
    format: { comments: false, preamble: LICENCE },
  });
  await writeFile(`${PUBLIC}/widget.js`, code);
}

/** Returns the part's path from widget.js. */
async function buildPart(name: string, options: BuildOptions): Promise<string> {
  const { metafile } = await build({
    ...options,
    entryPoints: [`widget/${name}/index.ts`],
    entryNames: `widget/${name}-[hash]`,
    metafile: true,
    plugins: [minifyTemplates, replaceImport(/^lit$/, "widget/lit.hosted.ts")],
  });
  const [[file, { exports }]] = Object.entries(metafile.outputs);
  const clash = exports.find((exported) => INTERNAL_NAMES.test(exported));
  if (clash) throw new Error(`"${clash}" is an export of ${name}, so it cannot be in widget-names.ts.`);
  return `./${relative(PUBLIC, file).replaceAll("\\", "/")}`;
}

const replaceImport = (filter: RegExp, file: string): Plugin => ({
  name: "replace-import",
  setup: (builder) => builder.onResolve({ filter }, () => ({ path: resolve(file) })),
});

/** esbuild leaves the text of tagged templates as it is. */
const minifyTemplates: Plugin = {
  name: "minify-templates",
  setup(builder) {
    builder.onLoad({ filter: /[\\/]widget[\\/](view|panels)[\\/]\w+\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      return {
        loader: "ts",
        contents: minifyHtml(source.replace(/\bcss`([^`]*)`/g, (_, css) => minifyCss(css))),
      };
    });
  },
};

const minifyCss = (css: string): string =>
  `css\`${transformSync(css, { loader: "css", minify: true }).code.trim()}\``;

/**
 * Drops indentation, and the line breaks next to tags. No template has preformatted text, or words that only such a
 * break keeps apart; in the code around the templates, neither means anything.
 */
const minifyHtml = (source: string): string =>
  source.replace(/\r?\n\s+/g, "\n").replace(/(?<=>|html`)\n(?=<|\$\{)|(?<=\})\n(?=<|\$\{)/g, "");
