import { launchOptions } from "../../../scripts/chromium.js";
import { expect, test } from "../support/fixtures.js";
import { dealOn, newPlayer, numberedDeals, shortestWin, watchDeals, winOnTable } from "./helpers.js";

const variant = "paeckchen";

// Playwright turns the back-forward cache off, which hides stale pages.
test.use({ launchOptions: { ...launchOptions(), ignoreDefaultArgs: ["--disable-back-forward-cache"] } });

test.beforeEach(async ({ page }) => {
  await watchDeals(page);
  await page.addInitScript(() =>
    addEventListener("pageshow", ({ persisted }) => Object.assign(window, { persisted })),
  );
});

/** Locators do not survive a page's stay in the cache, so the page is read directly. */
const read = (page, reading, argument) => page.evaluate(reading, argument).catch(() => null);
const htmlOf = (page, selector) =>
  read(page, (wanted) => document.querySelector(wanted)?.outerHTML, selector);

async function goBack(page) {
  await page.evaluate(() => history.back());
  await expect.poll(() => read(page, () => window.persisted)).toBe(true);
}

async function winBehind(page, selector, seed) {
  await page.locator(selector).click();
  await expect.poll(() => read(page, () => window.shownDeal?.seed)).toBe(seed);
  await winOnTable(page, seed);
  await goBack(page);
}

test("Back to the front page shows a win that was made behind it", async ({ page, service }) => {
  const { seed, date } = await newPlayer(service).today(variant);
  await page.goto(`${service.url}/today/${variant}`);
  await page.getByRole("link", { name: "Calendar", exact: true }).click();
  await page.waitForURL("**/daily/*");
  await winBehind(page, `[data-date="${date}"]`, seed);
  await expect.poll(() => htmlOf(page, `[data-date="${date}"]`)).toContain("Won in time");

  await page.evaluate(() => history.back());
  await expect.poll(() => htmlOf(page, `.daily[data-variant="${variant}"]`)).toContain("Won today");
  expect(await read(page, () => window.persisted)).toBe(true);
});

test("Back to a deal shows who has won it meanwhile", async ({ page, service }) => {
  const { number, seed } = numberedDeals(variant)[41];
  await page.goto(`${service.url}/deals/${variant}/${number}`);
  await expect.poll(() => dealOn(page)).toBeTruthy();
  await page.getByRole("link", { name: "Guides" }).click();
  await page.waitForURL("**/guides/*");
  await newPlayer(service).submitWin({ variant, seed, moves: shortestWin(seed), name: "Meanwhile" });
  await goBack(page);
  await expect.poll(() => htmlOf(page, "[data-board]")).toContain("Meanwhile");
});
