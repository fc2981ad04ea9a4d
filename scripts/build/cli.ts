import { readFile } from "node:fs/promises";
import { build } from "esbuild";

export async function buildCli(): Promise<void> {
  const { dependencies, optionalDependencies } = JSON.parse(await readFile("package.json", "utf8"));
  await build({
    entryPoints: ["cli/main.ts", "cli/jobs.ts"],
    outdir: "dist/cli",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // What an installation brings along is left out of the bundle.
    external: Object.keys({ ...dependencies, ...optionalDependencies }),
  });
}
