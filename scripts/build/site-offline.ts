import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { listLanguages } from "./languages.js";

const PUBLIC = "dist/public";
/** What the site's pages and their tables load. */
const NEEDED = /^(site|widget)\b.*\.(js|css|woff2|svg)$/;
const NAMED_BY_CONTENT = /^(site\/parts|widget)\//;
/** The name in a script's path, which may be a language's. */
const NAME = /^(?:site\/site\.|widget\/)([\w-]+?)(?:-[A-Z\d]{8})?\.js$/;

const digestOf = (content: Buffer | string): string => createHash("sha256").update(content).digest("base64");

/**
 * Writes the service worker for the files that have been built, and returns the name of their release.
 * The Worker's own sources count too, because two of its pages are kept.
 */
export async function buildServiceWorker(): Promise<string> {
  const files = listFiles(PUBLIC, NEEDED).map((path) => ({
    path,
    digest: digestOf(readFileSync(`${PUBLIC}/${path}`)),
  }));
  const sources = listFiles("site", /\.tsx?$/).map((path) => digestOf(readFileSync(`site/${path}`)));
  const release = createHash("sha256")
    .update(JSON.stringify([files, sources]))
    .digest("hex")
    .slice(0, 10);

  const languages = await listLanguages();
  const entries = files.map(({ path, digest }) => {
    const isEntryPoint = /\.(js|css)$/.test(path) && !NAMED_BY_CONTENT.test(path);
    return {
      url: isEntryPoint ? `/${path}?v=${release}` : `/${path}`,
      revision: isEntryPoint || NAMED_BY_CONTENT.test(path) ? null : digest,
      integrity: `sha256-${digest}`,
      lang: languages.find((lang) => lang === NAME.exec(path)?.[1]),
    };
  });
  await build({
    entryPoints: [{ in: "site/offline/worker.ts", out: "sw" }],
    outdir: PUBLIC,
    define: {
      FILES: JSON.stringify(entries),
      BUILD_RELEASE: JSON.stringify(release),
      "process.env.NODE_ENV": '"production"',
    },
    bundle: true,
    minify: true,
    target: "es2022",
  });
  return release;
}

const listFiles = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => pattern.test(path))
    .sort();
