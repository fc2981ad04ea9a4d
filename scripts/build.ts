import { buildCli } from "./build/cli.js";
import { buildPackage } from "./build/package.js";
import { buildSite } from "./build/site.js";
import { buildWidget } from "./build/widget.js";
import { buildWorker } from "./build/worker.js";

await buildCli();
await buildWorker();
await buildSite();
await buildWidget();
await buildPackage();
