import { buildCli } from "./build/cli.js";
import { buildSite } from "./build/site.js";
import { buildWorker } from "./build/worker.js";

await buildCli();
await buildWorker();
await buildSite();
