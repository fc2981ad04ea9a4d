import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  projects: [
    { name: "journeys", grep: /@journey/ },
    { name: "rest", grepInvert: /@journey/ },
  ],
  // Each worker starts a service and a browser of its own, so more would cost more than they save.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    locale: "en-GB",
    timezoneId: "UTC",
    // A service worker would hide requests from the tests that route them.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
