import { startService } from "../../../scripts/service.js";
import { becomePlayer } from "../site/helpers.js";
import { test as base, button, expect } from "./helpers.js";

const OFF = "The operator has switched off new leagues.";

const test = base.extend({
  service: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const service = await startService({ env: { NEW_LEAGUES: "off" } });
      await use(service);
      await service.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test("with new leagues switched off, nothing offers to make one", async ({ page, service, owner }) => {
  await page.goto(`${service.url}/leagues`);
  await expect(page.getByText(OFF)).toBeVisible();

  await becomePlayer(page, service.url, owner.secret);
  for (const path of ["/leagues", "/builder"]) {
    await page.goto(service.url + path);
    await expect(page.getByText(OFF)).toBeAttached();
    await expect(page.getByLabel("The league’s name")).toHaveCount(0);
  }

  await page.goto(service.url);
  await button(page, "Menu").click();
  await button(page, "Leagues").click();
  await expect(page.getByRole("dialog")).toContainText(OFF);
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveCount(0);
});
