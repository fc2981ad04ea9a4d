import { copyFile } from "node:fs/promises";
import { build } from "esbuild";

const FOLDER = "dist/public/site";
const TYPEFACES = { fraunces: "@fontsource/fraunces", inter: "@fontsource-variable/inter" };

/** The pages' script, styles, typefaces and icon. As static assets, they cost no Worker requests. */
export async function buildSite(): Promise<void> {
  await build({
    entryPoints: [
      { in: "site/browser/main.ts", out: "site" },
      { in: "site/styles/site.css", out: "site" },
      { in: "site/icon.svg", out: "icon" },
    ],
    outdir: FOLDER,
    assetNames: "fonts/[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "copy" },
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "chrome111", "firefox121", "safari16.4"],
  });
  await copyFile("site/robots.txt", "dist/public/robots.txt");
  for (const [name, source] of Object.entries(TYPEFACES)) {
    await copyFile(`node_modules/${source}/LICENSE`, `${FOLDER}/fonts/${name}-LICENSE.txt`);
  }
}
