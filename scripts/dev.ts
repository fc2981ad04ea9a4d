// `wrangler dev` on the database that `npm start` uses. The [build] table of wrangler.toml does the watching.
import { runAll, withDatabase } from "../cli/service/database.js";
import { libraryStatements } from "../cli/service/library.js";
import { lockState } from "../cli/service/lock.js";
import { DEFAULT_STATE } from "../cli/service/miniflare.js";
import { wrangler } from "./deploy/wrangler.js";

const statements = libraryStatements();
await lockState(DEFAULT_STATE);
await withDatabase(DEFAULT_STATE, (d1) => runAll(d1, statements));
await wrangler(["dev", ...process.argv.slice(2)]);
