import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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

/** Each step is safe to repeat. The Worker goes last, so it never meets an old schema or an empty schedule. */
export function deploy({ root, statements, dryRun }: Deployment, wrangler: Wrangler): void {
  const scratch = mkdtempSync(join(tmpdir(), "daily-solitaire-"));
  try {
    const library = join(scratch, "library.sql");
    writeFileSync(library, statements.map((statement) => `${statement};\n`).join(""));

    const config = ["--config", dryRun ? join(root, "wrangler.toml") : configWithDatabase(root, wrangler)];
    const database = ["DB", ...config, ...(dryRun ? ["--local", "--persist-to", scratch] : ["--remote"])];
    wrangler(["d1", "migrations", "apply", ...database]);
    wrangler(["d1", "execute", ...database, "--yes", "--file", library], { capture: true });
    wrangler(["deploy", ...config, ...(dryRun ? ["--dry-run"] : [])]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function configWithDatabase(root: string, wrangler: Wrangler): string {
  const config = readFileSync(join(root, "wrangler.toml"), "utf8");
  const [line, name] = DATABASE_NAME.exec(config) ?? [];
  if (!line) throw new Error("wrangler.toml gives no database_name.");

  const hasId = /^database_id *=/m.test(config);
  const completed = hasId
    ? config
    : config.replace(line, `database_id = "${databaseId(name, wrangler)}"\n${line}`);
  const path = join(root, DEPLOYED_CONFIG);
  writeFileSync(
    path,
    `# Made from wrangler.toml by each deployment. Edit that file, not this one.\n${completed}`,
  );
  return path;
}

/** Creates the database if the account lacks it. */
function databaseId(name: string, wrangler: Wrangler): string {
  const find = (): string | undefined => {
    const databases: { name: string; uuid: string }[] = JSON.parse(
      wrangler(["d1", "list", "--json"], { capture: true }),
    );
    return databases.find((database) => database.name === name)?.uuid;
  };
  const existing = find();
  if (existing) return existing;

  wrangler(["d1", "create", name, "--update-config=false"], { capture: true });
  const created = find();
  if (!created) throw new Error(`The database ${name} was created, but is not listed yet. Deploy again.`);
  return created;
}
