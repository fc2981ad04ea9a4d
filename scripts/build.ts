import { buildCli } from "./build/cli.js";
import { buildPackage } from "./build/package.js";
import { buildSite } from "./build/site.js";
import { buildServiceWorker } from "./build/site-offline.js";
import { buildWidget } from "./build/widget.js";
import { buildWorker } from "./build/worker.js";

await buildCli();
await buildSite();
await buildWidget();
await buildWorker(await buildServiceWorker());
await buildPackage();
