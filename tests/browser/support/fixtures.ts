import { test as base } from "@playwright/test";
import { clockScript, useTestDate } from "../../support/clock.js";
import { startService } from "../../support/service.js";
import { startHost } from "./host.js";

export { expect } from "@playwright/test";

useTestDate();

export const test = base.extend({
  /** Every page is on the tests' date, in the contexts that a test makes for itself too. */
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => {
        const context = await newContext(options);
        await context.addInitScript(clockScript());
        return context;
      };
      await use(browser);
    },
    { scope: "worker" },
  ],

  /** The built service. All tests share its database, so each should play as a new player. */
  service: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const service = await startService();
      await use(service);
      await service.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.stop();
  },

  /** Uncaught errors and logged errors, CSP violations among them, from the moment the test starts. */
  problems: async ({ page }, use) => {
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    await use(problems);
  },
});
