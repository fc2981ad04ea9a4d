import { expect, test } from "../support/fixtures.js";
import { dealOn, numberedDeals, scheduledDeals, watchDeals, winOnTable } from "./helpers.js";

test.beforeEach(({ page }) => watchDeals(page));

test("a chosen difficulty holds for the number box, Next and Previous", async ({ page, service }) => {
  const hard = numberedDeals("spider-2").filter((deal) => deal.difficulty === "hard");
  await page.goto(`${service.url}/deals/spider-2?difficulty=hard`);
  await page.getByLabel("Deal number", { exact: true }).fill(String(hard[1].number));
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("link", { name: "Next" }).click();
  await page.waitForURL(`**/spider-2/${hard[2].number}?difficulty=hard`);
  await expect.poll(() => dealOn(page)).toMatchObject({ seed: hard[2].seed });
  await expect(page.getByRole("link", { name: "Previous" })).toHaveAttribute(
    "href",
    `/deals/spider-2/${hard[1].number}?difficulty=hard`,
  );

  const table = page.locator("solitaire-table");
  await table.getByRole("button", { name: /^Spider/ }).click();
  await table.getByRole("button", { name: /random/i }).click();
  await page.waitForURL((url) => /\d$/.test(url.pathname) && url.search === "?difficulty=hard");
});

test("any classic game number plays, and one that is known to be lost says so", async ({ page, service }) => {
  await page.goto(`${service.url}/deals/freecell`);
  await page.getByLabel("Deal number", { exact: true }).fill("11982");
  await page.getByRole("button", { name: "Play" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("FreeCell Deal 11982");
  await expect(page.locator(".heading .facts")).toHaveText("Cannot be won");
  await expect(page.locator("[data-board]")).toHaveCount(0);
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "freecell", seed: 11982 });
});

test("a past daily is played from the calendar, and then counts there in every game", async ({
  page,
  service,
}) => {
  const [{ date, seed }] = scheduledDeals("paeckchen");
  const calendar = `${service.url}/daily/paeckchen?month=${date.slice(0, 7)}`;
  const day = page.locator(`[data-date="${date}"]`);
  await page.goto(calendar);
  await expect(page.getByRole("link", { name: "Previous month" })).toHaveCount(0);
  await day.click();
  await expect.poll(() => dealOn(page).catch(() => null)).toMatchObject({ seed, date });

  await winOnTable(page, seed);
  await page.goto(calendar);
  await expect(day).toHaveAccessibleName(/3 stars in all games, Won later Won in Päckchen$/);
  await page.getByRole("link", { name: "Spider" }).click();
  await expect(day).toHaveAccessibleName(/3 stars in all games, Won later$/);
});
