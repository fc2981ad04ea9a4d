import { cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../cli/paths.js";
import { startService as startOnMachineClock } from "../../scripts/service.js";
import { clockScript } from "./clock.js";

/** The built files that run outside a page, where no test can reach their clock. */
const PROGRAMS = ["dist/cli/main.js", "dist/worker/index.js", "dist/public/sw.js"];

/** A copy of the built package whose command, Worker and service worker start at a moment, by default the test's. */
export async function packageAt(moment = Date.now()) {
  const root = await mkdtemp(join(tmpdir(), "daily-solitaire-package-"));
  for (const name of ["dist", "package.json"]) {
    await cp(join(PACKAGE_ROOT, name), join(root, name), { recursive: true });
  }
  for (const name of ["db", "migrations", "node_modules"]) {
    await symlink(join(PACKAGE_ROOT, name), join(root, name), "junction");
  }
  for (const program of PROGRAMS) {
    const code = await readFile(join(root, program), "utf8");
    await writeFile(join(root, program), clockScript(moment) + code.replace(/^#!.*/, ""));
  }
  return { cli: join(root, PROGRAMS[0]), remove: () => rm(root, { recursive: true, force: true }) };
}

/** The built service, on the test's clock unless `now` gives another moment. */
export async function startService({ now = Date.now(), ...options } = {}) {
  const { cli, remove } = await packageAt(now);
  const service = await startOnMachineClock({ cli, ...options });
  return { url: service.url, stop: () => service.stop().then(remove) };
}
