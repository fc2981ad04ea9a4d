import { copyFile } from "node:fs/promises";
import { build } from "esbuild";

const FOLDER = "dist/public/site";

/** The pages' script, styles, typeface and icon. As static assets, they cost no Worker requests. */
export async function buildSite(): Promise<void> {
  await build({
    entryPoints: [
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
  await copyFile("node_modules/@fontsource/fraunces/LICENSE", `${FOLDER}/fonts/LICENSE.txt`);
}
