import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newSigningSecret } from "../../cli/service/signing-secret.js";
import type { Wrangler } from "./wrangler.js";

export interface Deployment {
  /** The folder with wrangler.toml. */
  root: string;
  /** The SQL that loads the library. */
  statements: string[];
  /** Rehearses every step on a throwaway local database, and uploads nothing. */
  dryRun: boolean;
}

/** wrangler.toml with the database's id, which remote commands need. It stays, for backups and the like. */
const DEPLOYED_CONFIG = "wrangler.deployed.toml";

const DATABASE_NAME = /^database_name *= *"(.+)"/m;

/** Each step is safe to repeat. The Worker follows the database, so it never meets an old schema or an empty schedule. */
export async function deploy({ root, statements, dryRun }: Deployment, wrangler: Wrangler): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "daily-solitaire-"));
  try {
    const library = join(scratch, "library.sql");
    writeFileSync(library, statements.map((statement) => `${statement};\n`).join(""));

    const config = [
      "--config",
      dryRun ? join(root, "wrangler.toml") : await configWithDatabase(root, wrangler),
    ];
    const database = ["DB", ...config, ...(dryRun ? ["--local", "--persist-to", scratch] : ["--remote"])];
    await wrangler(["d1", "migrations", "apply", ...database]);
    await wrangler(["d1", "execute", ...database, "--yes", "--file", library], { capture: true });
    await wrangler(["deploy", ...config, ...(dryRun ? ["--dry-run"] : [])]);
    if (!dryRun) await provideSigningSecret(config, wrangler);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Only a Worker that exists can have secrets. A new one in place of the old would void the receipts given out. */
async function provideSigningSecret(config: string[], wrangler: Wrangler): Promise<void> {
  const secrets: { name: string }[] = JSON.parse(
    await wrangler(["secret", "list", ...config], { capture: true }),
  );
  if (secrets.some(({ name }) => name === "SIGNING_SECRET")) return;
  await wrangler(["secret", "put", "SIGNING_SECRET", ...config], { input: newSigningSecret() });
}

async function configWithDatabase(root: string, wrangler: Wrangler): Promise<string> {
  const config = readFileSync(join(root, "wrangler.toml"), "utf8");
  const [line, name] = DATABASE_NAME.exec(config) ?? [];
  if (!line) throw new Error("wrangler.toml gives no database_name.");

  const hasId = /^database_id *=/m.test(config);
  const completed = hasId
    ? config
    : config.replace(line, `database_id = "${await databaseId(name, wrangler)}"\n${line}`);
  const path = join(root, DEPLOYED_CONFIG);
  writeFileSync(
    path,
    `# Made from wrangler.toml by each deployment. Edit that file, not this one.\n${completed}`,
  );
  return path;
}

/** Creates the database if the account lacks it. */
async function databaseId(name: string, wrangler: Wrangler): Promise<string> {
  const find = async (): Promise<string | undefined> => {
    const databases: { name: string; uuid: string }[] = JSON.parse(
      await wrangler(["d1", "list", "--json"], { capture: true }),
    );
    return databases.find((database) => database.name === name)?.uuid;
  };
  const existing = await find();
  if (existing) return existing;

  await wrangler(["d1", "create", name, "--update-config=false"], { capture: true });
  const created = await find();
  if (!created) throw new Error(`The database ${name} was created, but is not listed yet. Deploy again.`);
  return created;
}
