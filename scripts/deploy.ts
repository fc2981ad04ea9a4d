import { resolve } from "node:path";
import { Command } from "commander";
import { PACKAGE_ROOT } from "../cli/paths.js";
import { checkedSettings } from "../cli/service/environment.js";
import { libraryStatements } from "../cli/service/library.js";
import { readSettings } from "../cli/service/miniflare.js";
import { deploy } from "./deploy/steps.js";
import { wrangler } from "./deploy/wrangler.js";

const { library, dryRun } = new Command("npm run deploy --")
  .description("Deploy to Cloudflare: the database, its migrations, the library and the Worker.")
  .option("--library <folder>", "load your own library; its dailies replace those that have not opened")
  .option("--dry-run", "rehearse on a throwaway local database, with no account or network", false)
  .parse()
  .opts<{ library?: string; dryRun: boolean }>();

try {
  // npm keeps a flag that comes without `--` for itself, and a rehearsal must never turn into the real thing.
  const swallowed = ["dry_run", "library"].find((flag) => process.env[`npm_config_${flag}`]);
  if (swallowed)
    throw new Error(`Put -- before the flags: npm run deploy -- --${swallowed.replace("_", "-")}`);

  checkedSettings(readSettings().bindings ?? {});
  const folder = library && resolve(process.env.INIT_CWD ?? ".", library);
  await deploy(
    { root: PACKAGE_ROOT, statements: libraryStatements(folder, { charged: true }), dryRun },
    wrangler,
  );
  console.log(dryRun ? "The dry run passed. Nothing was sent to Cloudflare." : "Deployed.");
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
}
