import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { writeDeals } from "../../cli/library/files.js";
import { scratchFolder } from "../cli/run.js";
import vectors from "../engine/vectors.json";
import { packageAt } from "../support/service.js";

const { variant, seed, moves } = vectors.logs[0];
export const GAME = { variant, seed, moves };

/** A library must not hold GAME itself, whose log would then count as assisted. */
const other = vectors.logs.find(
  (log) => log.variant === variant && log.result === "won" && log.seed !== seed,
);

export const NUMBER_ONE = {
  seed: other.seed,
  number: 1,
  date: null,
  status: "winnable",
  difficulty: "easy",
  signal: 1,
  solution: other.moves,
  target: null,
};

/** A folder for one test, with a `library` of one deal. */
export function workingFolder() {
  const folder = scratchFolder();
  writeDeals(join(folder, "library"), variant, [NUMBER_ONE]);
  return folder;
}

/** The built command for one test, with its clock and its Worker's set to a moment. */
export async function cliAt(moment: number) {
  const { cli, remove } = await packageAt(moment);
  onTestFinished(remove);
  return cli;
}

/** Root may write to any file, unless it gives that up. */
const AS_ORDINARY_USER = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

/** Runs `serve` as the leader of a process group, until it is ready (with a `url`) or has ended. */
export async function serveIn(
  folder,
  flags,
  { cli = "dist/cli/main.js", env = {}, obeysPermissions = false } = {},
) {
  const [command, ...args] = [
    ...(obeysPermissions ? AS_ORDINARY_USER : []),
    ...[process.execPath, resolve(cli), "serve", "--port", "0", ...flags],
  ];
  const child = spawn(command, args, { cwd: folder, detached: true, env: { ...process.env, ...env } });
  const ended = once(child, "close").then(([code]) => code);
  const killAll = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    return ended;
  };
  onTestFinished(killAll);

  let output = "";
  const ready = new Promise<string>((found) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const url = /is at (\S+)\n/.exec(output)?.[1];
        if (url) found(url);
      });
    }
  });
  const url = await Promise.race([ready, ended.then(() => null)]);
  return { url, child, ended, killAll, output: () => output };
}

export function workerdOf({ child }) {
  const processes = execFileSync("ps", ["-A", "-o", "ppid=,pid=,comm="], { encoding: "utf8" });
  return Number(new RegExp(`^ *${child.pid} +(\\d+) .*workerd`, "m").exec(processes)[1]);
}

/** A zombie has ended, though a container may never clear it away. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);
