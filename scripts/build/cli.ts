import { build } from "esbuild";

export async function buildCli(): Promise<void> {
  await build({
    entryPoints: ["cli/main.ts", "cli/jobs.ts"],
    outdir: "dist/cli",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["cli-progress", "commander", "miniflare", "tinypool"],
  });
}
