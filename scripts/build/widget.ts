import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { type BuildOptions, build, type Plugin, transformSync } from "esbuild";
import { minify } from "terser";
import { buildLanguages } from "./languages.js";

/** An alarm against accidents, such as the solver in the first load: the size of widget.js, gzipped. */
export const ALARM_BYTES = 60_000;

const PUBLIC = "dist/public";
const LICENCE = "/*! MIT. Includes Lit, © Google LLC, BSD-3-Clause */";

const OPTIONS: BuildOptions = {
  outdir: PUBLIC,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
};

/**
 * Writes widget.js and its lazy parts. Each is one file that imports no other, so the table needs a single request,
 * and a cached widget.js still plays and records after a release has replaced the parts.
 */
export async function buildWidget(): Promise<void> {
  await buildLanguages();
  await rm(`${PUBLIC}/widget`, { recursive: true, force: true });
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: ["widget/hosted.ts"],
    plugins: [minifyStyles, buildPartsApart(PUBLIC)],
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

/** Makes each dynamic import a bundle of its own, named by its content. The importer is written to `folder`. */
const buildPartsApart = (folder: string): Plugin => ({
  name: "build-parts-apart",
  setup(builder) {
    builder.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const entry = join(resolveDir, path);
      const name = basename(path) === "index.js" ? basename(dirname(entry)) : basename(path, ".js");
      const { metafile } = await build({
        ...OPTIONS,
        entryPoints: [entry],
        entryNames: `widget/${name}-[hash]`,
        metafile: true,
        plugins: [minifyStyles, shareLit, buildPartsApart(`${PUBLIC}/widget`)],
      });
      const [file] = Object.keys(metafile.outputs);
      return { path: `./${relative(folder, file).replaceAll("\\", "/")}`, external: true };
    });
  },
});

const shareLit: Plugin = {
  name: "share-lit",
  setup: (builder) =>
    builder.onResolve({ filter: /^lit$/ }, () => ({ path: resolve("widget/shared-lit.ts") })),
};

/** esbuild leaves the text of tagged templates as it is. */
const minifyStyles: Plugin = {
  name: "minify-styles",
  setup(builder) {
    builder.onLoad({ filter: /[\\/]widget[\\/].*styles\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const minified = (css: string): string =>
        transformSync(css, { loader: "css", minify: true }).code.trim();
      return { loader: "ts", contents: source.replace(/(?<=\bcss`)[^`]*/g, minified) };
    });
  },
};
