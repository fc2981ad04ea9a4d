import { readFile, rm } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transformSync } from "esbuild";

const PUBLIC = "dist/public";
const PARTS = ["panels", "help"];

/**
 * Writes widget.js and its lazy parts. Each is one file that imports no other, so the table needs a single request,
 * and a cached widget.js still plays after a release has replaced the parts.
 */
export async function buildWidget(): Promise<void> {
  await rm(`${PUBLIC}/widget`, { recursive: true, force: true });
  const files = await Promise.all(PARTS.map(async (name) => [name, await buildPart(name)]));
  await build({
    ...options(),
    entryPoints: { widget: "widget/hosted.ts" },
    define: { PART_FILES: JSON.stringify(Object.fromEntries(files)) },
    plugins: [minifyTemplates, replaceImport(/\/parts\.js$/, "widget/parts.hosted.ts")],
  });
}

/** Returns the part's path from widget.js. */
async function buildPart(name: string): Promise<string> {
  const { metafile } = await build({
    ...options(),
    entryPoints: [`widget/${name}/index.ts`],
    entryNames: `widget/${name}-[hash]`,
    metafile: true,
    plugins: [minifyTemplates, replaceImport(/^lit$/, "widget/lit.hosted.ts")],
  });
  const [file] = Object.keys(metafile.outputs);
  return `./${relative(PUBLIC, file).replaceAll("\\", "/")}`;
}

const options = (): BuildOptions => ({
  outdir: PUBLIC,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
});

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
