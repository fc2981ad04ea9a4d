import { execFile } from "node:child_process";
import { cp, mkdir, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { build } from "esbuild";
import { describeElements, jsxTypings, reactTypings } from "./manifest.js";

/** Each is a folder here, and the export `daily-solitaire/{name}`. */
const EXPORTS = ["engine", "solver", "client", "widget"];

/** What programmers import: modules in dist/lib, their types in dist/types, and the element's manifest. */
export async function buildPackage(): Promise<void> {
  await Promise.all(["dist/lib", "dist/types"].map((folder) => rm(folder, { recursive: true, force: true })));
  await mkdir("dist/types", { recursive: true });
  await Promise.all([buildModules(), buildTypes(), buildManifest()]);
}

async function buildModules(): Promise<void> {
  await build({
    entryPoints: EXPORTS.map((name) => ({ in: `${name}/index.ts`, out: name })),
    outdir: "dist/lib",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    // The exports share one engine, so that its classes are the same in all of them.
    splitting: true,
    external: ["lit"],
    format: "esm",
    target: "es2022",
  });
  await writeFile("dist/lib/types-only.js", "export {};\n");
}

async function buildTypes(): Promise<void> {
  const tsc = promisify(execFile)(process.execPath, [
    "node_modules/typescript/bin/tsc",
    "--build",
    "--noCheck",
    ...EXPORTS,
  ]);
  await tsc.catch((error: { stdout: string }) => Promise.reject(new Error(error.stdout)));
  const filter = (path: string): boolean => !path.endsWith(".tsbuildinfo");
  for (const name of [...EXPORTS, "locales"])
    await cp(`.cache/types/${name}`, `dist/types/${name}`, { recursive: true, filter });
}

async function buildManifest(): Promise<void> {
  const { manifest, elements } = await describeElements();
  await writeFile("dist/custom-elements.json", JSON.stringify(manifest, null, 2));
  await writeFile("dist/types/jsx.d.ts", jsxTypings(elements));
  await writeFile("dist/types/react.d.ts", reactTypings(elements));
}
