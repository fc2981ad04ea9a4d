import { spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

/** The headless shell comes first: it opens a page in a third of the time. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** Keeps the browser from calling its makers, which is slow on a closed network. */
const QUIET_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Lets the headless shell use the back-forward cache, in the tests that do not switch it off as Playwright does. */
const ALLOW_PAGE_CACHE = "--enable-bfcache";

/** How to start Chrome or Chromium under Playwright. Installs one if the machine has none. */
export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium() ?? installChromium(), args: [...QUIET_FLAGS, ALLOW_PAGE_CACHE] };
}

/** The `CHROME_PATH` setting, then PATH, then the usual places; null if there is no browser. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | null {
  if (env.CHROME_PATH) {
    if (isProgram(env.CHROME_PATH)) return env.CHROME_PATH;
    throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, which is not a program. Correct it or unset it.`);
  }
  const folders = env.PATH?.split(delimiter) ?? [];
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  return [...onPath, ...usualPlaces(env)].find(isProgram) ?? null;
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const windowsRoots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return [
    "/usr/bin/chromium",
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsRoots.flatMap((root) => (root ? join(root, "Google/Chrome/Application/chrome.exe") : [])),
    chromium.executablePath(),
  ];
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function installChromium(): string {
  const isRoot = process.getuid?.() === 0;
  console.error(
    "Found no Chrome or Chromium (CHROME_PATH, PATH, the usual places). Installing Playwright's.",
  );
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const isDownloaded = run(process.execPath, playwright, "install", "--no-shell", "chromium");

  if (isRoot && isDownloaded) {
    run(process.execPath, playwright, "install-deps", "chromium");
  } else if (isRoot) {
    console.error("That did not work. Installing Debian's package.");
    run("apt-get", "update");
    run(
      "apt-get",
      "install",
      "--yes",
      "--no-install-recommends",
      "chromium-headless-shell",
      "fonts-liberation",
    );
  }
  const installed = findChromium();
  if (installed) return installed;
  throw new Error("Could not install a browser. Install Chrome or Chromium, or set CHROME_PATH to one.");
}

/** Returns whether the command succeeded. */
function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "inherit", env }).status === 0;
}
