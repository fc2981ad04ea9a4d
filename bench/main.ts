import { availableParallelism, cpus } from "node:os";
import { Argument, Command } from "commander";
import { wholeNumber } from "../cli/arguments.js";

interface Options {
  peer?: string;
  klondikePeer?: string;
  deals: number;
  winners: number;
}

const AREAS: Record<string, () => Promise<{ run(options: Options): Promise<void> }>> = {
  engine: () => import("./engine.js"),
  solver: () => import("./solver.js"),
  coach: () => import("./coach.js"),
  klondike: () => import("./klondike.js"),
  hints: () => import("./hints.js"),
  freecell: () => import("./freecell.js"),
  service: () => import("./service.js"),
  years: () => import("./service-years.js"),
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
  .option("--klondike-peer <command>", "the same for Klondike")
  .option("--deals <n>", "how many deals of each variant to sample", wholeNumber(1), 100)
  .option("--winners <n>", "how many win on each day of the years", wholeNumber(10), 2000)
  .action(async (areas: string[], options: Options) => {
    console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
    for (const area of areas) await (await AREAS[area]()).run(options);
  })
  .parseAsync();
