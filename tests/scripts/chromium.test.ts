import { spawnSync } from "node:child_process";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findChromium, launchOptions } from "../../scripts/chromium.js";

// A machine of the test's own, since the real one has a browser and must keep it.
const programs = vi.hoisted(() => new Set());
vi.mock("node:child_process");
vi.mock("node:fs", () => ({
  constants: {},
  accessSync() {},
  statSync: (path) => ({ isFile: () => programs.has(path) }),
}));
vi.mock("@playwright/test", () => ({ chromium: { executablePath: () => "/playwright/chrome" } }));

/** Makes a command that includes `working` put `program` on the machine; all others fail. */
function machine({ uid, working = "nothing", program = "" }) {
  vi.spyOn(process, "getuid").mockReturnValue(uid);
  spawnSync.mockImplementation((command, args) => {
    const works = [command, ...args].join(" ").includes(working);
    if (works) programs.add(program);
    return { status: works ? 0 : 1 };
  });
}

const usedApt = () => spawnSync.mock.calls.some(([command]) => command === "apt-get");

beforeEach(() => {
  programs.clear();
  vi.stubEnv("CHROME_PATH", "");
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => vi.resetAllMocks());

test("the setting comes before PATH, and PATH before the usual places", () => {
  for (const path of ["/mine/browser", "/tools/google-chrome", "/usr/bin/chromium"]) programs.add(path);
  expect(findChromium({ CHROME_PATH: "/mine/browser", PATH: "/tools" })).toBe("/mine/browser");
  expect(findChromium({ PATH: "/tools" })).toBe("/tools/google-chrome");
  expect(findChromium({})).toBe("/usr/bin/chromium");
});

test("a wrong setting is an error, and not a reason to use another browser", () => {
  programs.add("/usr/bin/chromium");
  expect(() => findChromium({ CHROME_PATH: "/typo" })).toThrow(
    "CHROME_PATH is /typo, which is not a program",
  );
});

test("with no browser, it says so and installs Playwright's", () => {
  machine({ uid: 0, working: "install --no-shell", program: "/playwright/chrome" });
  expect(launchOptions().executablePath).toBe("/playwright/chrome");
  expect(console.error).toHaveBeenCalledWith(expect.stringContaining("Found no Chrome or Chromium"));
  expect(usedApt()).toBe(false);
});

test("if that fails, root gets Debian's", () => {
  machine({ uid: 0, working: "apt-get install", program: "/usr/bin/chromium" });
  expect(launchOptions().executablePath).toBe("/usr/bin/chromium");
});

test("if that fails, anyone else gets an error that says what to do", () => {
  machine({ uid: 1000 });
  expect(launchOptions).toThrow("Install Chrome or Chromium, or set CHROME_PATH");
  expect(usedApt()).toBe(false);
});
