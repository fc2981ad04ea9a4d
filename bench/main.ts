import { availableParallelism, cpus } from "node:os";
import { Argument, Command } from "commander";

interface Options {
  peer?: string;
}

const AREAS: Record<string, () => Promise<{ run(options: Options): Promise<void> }>> = {
  engine: () => import("./engine.js"),
  solver: () => import("./solver.js"),
  service: () => import("./service.js"),
  widget: () => import("./widget.js"),
  site: () => import("./site.js"),
};

await new Command("npm run bench --")
  .addArgument(
    new Argument("[areas...]", "what to measure")
      .choices(Object.keys(AREAS))
      .default(Object.keys(AREAS), "all"),
  )
  .option("--peer <command>", "an outside Spider solver to run beside ours; see docs/benchmarks.md")
  .action(async (areas: string[], options: Options) => {
    console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
    for (const area of areas) await (await AREAS[area]()).run(options);
  })
  .parseAsync();
