import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../cli/paths.js";
import { readSettings, startMiniflare } from "../../cli/service/miniflare.js";
import { median } from "../report.js";

const BUNDLE = "dist/worker/index.js";

/** The Worker of a commit, which is built once in .cache. */
export function workerOfCommit(commit: string): string {
  const folder = join(PACKAGE_ROOT, ".cache", `release-${commit}`);
  if (!existsSync(join(folder, BUNDLE))) {
    mkdirSync(folder, { recursive: true });
    const archive = execFileSync("git", ["archive", commit], { cwd: PACKAGE_ROOT, maxBuffer: Infinity });
    execFileSync("tar", ["-x"], { cwd: folder, input: archive });
    if (!existsSync(join(folder, "node_modules")))
      symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(folder, "node_modules"));
    execFileSync("npm", ["run", "build"], { cwd: folder });
  }
  return readFileSync(join(folder, BUNDLE), "utf8");
}

/** The milliseconds of CPU that each script adds to workerd's own start: the median of turns that they take. */
export async function timeStartUps(state: string, scripts: string[], turns: number): Promise<number[]> {
  const times: number[][] = [];
  while (times.length < turns) {
    const turn: number[] = [];
    for (const script of ["export default {}", ...scripts]) turn.push(await timeStart(state, script));
    times.push(turn);
  }
  const [empty, ...others] = times[0].map((_, index) => median(times.map((turn) => turn[index])));
  return others.map((time) => time - empty);
}

async function timeStart(state: string, contents: string): Promise<number> {
  const modules = [{ type: "ESModule" as const, path: "index.js", contents }];
  const miniflare = await startMiniflare(state, {
    compatibilityDate: readSettings().compatibilityDate,
    modules,
  });
  try {
    return cpuOfWorkerd();
  } finally {
    await miniflare.dispose();
  }
}

/** Of all its threads, by Linux's own count. */
function cpuOfWorkerd(): number {
  const pid = execFileSync("pgrep", ["-n", "-P", String(process.pid), "workerd"], {
    encoding: "utf8",
  }).trim();
  return readdirSync(`/proc/${pid}/task`)
    .map((thread) => Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10))
    .reduce((sum, nanoseconds) => sum + nanoseconds / 1e6, 0);
}
