import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { findChromium } from "../../scripts/chromium.js";

const folder = mkdtempSync(join(tmpdir(), "browsers-"));
const [onPath, chosen] = ["google-chrome", "my-browser"].map((name) => join(folder, name));
for (const file of [onPath, chosen]) writeFileSync(file, "", { mode: 0o755 });
afterAll(() => rmSync(folder, { recursive: true }));

test("the setting comes before PATH, and PATH before the usual places", () => {
  expect(findChromium({ CHROME_PATH: chosen, PATH: folder })).toBe(chosen);
  expect(findChromium({ PATH: folder })).toBe(onPath);
});

test("a wrong setting is an error, and not a reason to use another browser", () => {
  expect(() => findChromium({ CHROME_PATH: folder, PATH: folder })).toThrow(/CHROME_PATH is .*not a program/);
});
