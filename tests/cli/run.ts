import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = "dist/cli/main.js";

/** Runs the built command, with arguments given as one string or as a list. */
export function run(args, input = "") {
  const list = Array.isArray(args) ? args : args.split(" ");
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...list], { input, encoding: "utf8" });
  return { status, stdout, stderr };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "solitaire-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function scratchFile(content) {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, content);
  return file;
}
