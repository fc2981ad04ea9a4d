import { buildCli } from "./build/cli.js";
import { buildWorker } from "./build/worker.js";

await buildCli();
await buildWorker();
