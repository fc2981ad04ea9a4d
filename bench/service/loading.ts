import { readLibrary } from "../../cli/library/files.js";
import { SHIPPED_LIBRARY } from "../../cli/paths.js";
import { runAll, withDatabase } from "../../cli/service/database.js";
import { migrate } from "../../cli/service/migrate.js";
import { loadStatements } from "../../db/load.js";
import { VARIANTS } from "../../engine/index.js";
import { DEFAULT_VARIANTS } from "../../worker/schemas/fields.js";
import { withScratchState } from "../workerd.js";

/** How many of the migrations each release had. Both shipped today's deals of the first four variants. */
export const RELEASES = { none: 0, "1.0": 1, "1.1": 2 };

const library = readLibrary(SHIPPED_LIBRARY);

export interface Deployed {
  /** By D1's count, for the migrations and the load. */
  rows: number;
  /** Of the day's cap. */
  units: number;
  /** For loading once more. */
  rowsAgain: number;
}

/** What deploying the shipped library costs on the database of a release. */
export const costOfDeploying = (release: keyof typeof RELEASES): Promise<Deployed> =>
  withScratchState((state) =>
    withDatabase(
      state,
      async (d1) => {
        if (release !== "none") await installRelease(d1, release);
        const load = loadStatements(library, { replaceUnopened: false, charged: true });
        const rows = (await migrate(d1)) + (await runAll(d1, load));
        const rowsAgain = await runAll(d1, load);
        const [[units]] = await d1.prepare("select total(used) from usage").raw<[number]>();
        return { rows, units, rowsAgain };
      },
      RELEASES[release],
    ),
  );

async function installRelease(d1: D1Database, release: string): Promise<void> {
  const released = { ...library };
  for (const variant of VARIANTS) if (!DEFAULT_VARIANTS.includes(variant)) released[variant] = [];
  const load = loadStatements(released, { replaceUnopened: false });
  const withoutTargets = ["alter table deals add target", ...load, "alter table deals drop target"];
  await runAll(d1, [
    ...(release === "1.0" ? withoutTargets : load),
    "update d1_migrations set applied_at = date('now', '-1 day')",
  ]);
}
