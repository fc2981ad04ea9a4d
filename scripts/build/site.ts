import { copyFile, cp, rm } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { site as english } from "../../locales/en.js";
import { gapsIn } from "../../locales/translation.js";
import { listLanguages } from "./languages.js";
import { drawPictures } from "./site-pictures.js";

const FOLDER = "dist/public/site";
const TYPEFACES = { fraunces: "@fontsource/fraunces", inter: "@fontsource-variable/inter" };

/** The pages' scripts, styles, typefaces and pictures. As static assets, they cost no Worker requests. */
export async function buildSite(): Promise<void> {
  await rm(FOLDER, { recursive: true, force: true });
  await build({
    entryPoints: [
      ...(await listLanguages()).map((lang) => ({ in: `language:${lang}`, out: `site.${lang}` })),
      { in: "site/browser/embed.ts", out: "embed" },
      { in: "site/styles/site.css", out: "site" },
      ...["icon", "star"].map((name) => ({ in: `site/${name}.svg`, out: name })),
    ],
    outdir: FOLDER,
    assetNames: "fonts/[name]",
    chunkNames: "parts/[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "copy" },
    // The components that the Worker turns into text become elements here.
    alias: { "hono/jsx/jsx-runtime": "hono/jsx/dom/jsx-runtime" },
    external: ["/site/*"],
    plugins: [languageScripts],
    bundle: true,
    splitting: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: ["es2022", "chrome111", "firefox121", "safari16.4"],
  });
  await cp("site/public", "dist/public", { recursive: true });
  await drawPictures();
  for (const [name, source] of Object.entries(TYPEFACES)) {
    await copyFile(`node_modules/${source}/LICENSE`, `${FOLDER}/fonts/${name}-LICENSE.txt`);
  }
}

/** A page's script holds its own language, and English only if that has gaps. */
async function scriptIn(lang: string): Promise<string> {
  const { site } = await import(`../../locales/${lang}.ts`);
  const hasGaps = gapsIn(english, site).length > 0;
  const fallback = `import { site as english } from "./locales/en.js";
    import { withFallback } from "./locales/translation.js";`;
  return `import { site } from "./locales/${lang}.js";
    import { start } from "./site/browser/main.js";
    ${hasGaps ? `${fallback} start(withFallback(english, site));` : "start(site);"}`;
}

const languageScripts: Plugin = {
  name: "language-scripts",
  setup(builder) {
    const namespace = "language";
    builder.onResolve({ filter: /^language:/ }, ({ path }) => ({ namespace, path: path.split(":")[1] }));
    builder.onLoad({ filter: /./, namespace }, async ({ path }) => ({
      contents: await scriptIn(path),
      resolveDir: ".",
    }));
  },
};
