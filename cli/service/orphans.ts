import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";

/**
 * Makes every workerd that this process starts end with it, even after `kill -9`, when no handler can run.
 * Windows does this by itself.
 */
export function preventOrphans(): void {
  if (process.platform === "win32") return;
  // Miniflare keeps its child to itself, but Node announces each one.
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (basename(child.spawnfile).startsWith("workerd")) guard(child);
    });
  });
}

/** The shell waits on a pipe from this process, which the system closes however the process ends. */
function guard(workerd: ChildProcess): void {
  const shell = spawn("/bin/sh", ["-c", `read _; kill -9 ${workerd.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  // An image without a shell goes unguarded, and there workerd ends with the container.
  shell.on("error", () => {});
  // Another program may be given the same id from now on.
  workerd.once("exit", () => shell.kill("SIGKILL"));
}
