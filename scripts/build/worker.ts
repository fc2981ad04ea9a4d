import { cp, writeFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { type Unstable_Config, unstable_readConfig } from "wrangler";
import { openApiDocument } from "../../worker/reference/document.js";
import { referencePage } from "../../worker/reference/page.js";

/** Zod's namespace holds its messages in every language: a fifth of the bundle, for start-up to read in vain. */
const withoutZodLocales: Plugin = {
  name: "without-zod-locales",
  setup: ({ onLoad }) =>
    onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: "" })),
};

export async function buildWorker(release: string): Promise<void> {
  await build({
    entryPoints: ["worker/index.ts"],
    outdir: "dist/worker",
    bundle: true,
    format: "esm",
    target: "es2022",
    conditions: ["workerd"],
    plugins: [withoutZodLocales],
    define: { BUILD_RELEASE: JSON.stringify(release) },
    // Names stay, so that a stack in the log can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
  });
  await cp("worker/public", "dist/public", { recursive: true });
  await writeReference();
  await writeSettings();
}

/** Made here, not by the Worker, whose 10 ms would not be enough. */
async function writeReference(): Promise<void> {
  const document = openApiDocument();
  await writeFile("dist/public/openapi.json", JSON.stringify(document, null, 2));
  await writeFile("dist/public/docs.html", String(await referencePage(document)));
}

/** For `serve`, which runs without wrangler. Wrangler's own translation would add the secrets of .dev.vars. */
async function writeSettings(): Promise<void> {
  const config: Unstable_Config = unstable_readConfig({ config: "wrangler.toml" });
  const settings = {
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    bindings: config.vars,
    d1Databases: config.d1_databases.map(({ binding }) => binding),
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name, simple }) => [name, { simple }])),
  };
  await writeFile("dist/worker/settings.json", JSON.stringify(settings, null, 2));
}
