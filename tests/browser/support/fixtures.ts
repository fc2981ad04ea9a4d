import { test as base } from "@playwright/test";
import { startService } from "../../../scripts/service.js";
import { startHost } from "./host.js";

export { expect } from "@playwright/test";

export const test = base.extend({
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
