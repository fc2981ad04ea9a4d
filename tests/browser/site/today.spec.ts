import { VARIANTS } from "../../../engine/index.js";
import { expect, test } from "../support/fixtures.js";
import { dealOn, newPlayer, tile, watchDeals, winOnTable } from "./helpers.js";

test.beforeEach(({ page }) => watchDeals(page));

test("a first visit costs two Worker requests, and each further deal one", async ({ page, service }) => {
  const calls = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (request.isNavigationRequest() || pathname.startsWith("/v1/")) calls.push(pathname);
  });
  await page.goto(service.url);

  for (const variant of VARIANTS) {
    if (variant !== VARIANTS[0]) await tile(page, variant).click();
    await expect.poll(() => dealOn(page)).toMatchObject({ variant });
    await expect(tile(page, variant)).toHaveAttribute("aria-current", "true");
    await expect(page.locator("[data-card]").first()).toBeVisible();
  }
  expect(calls).toEqual(["/", ...VARIANTS.map((variant) => expect.stringContaining(`/v1/daily/${variant}`))]);

  await page.reload();
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "paeckchen" });
});

test("the page's links follow the chosen game, and keep the language", async ({ page, service }) => {
  const targets = () =>
    page.locator(".masthead a, .more a, .languages a").evaluateAll((links) => links.map((a) => a.href));
  await page.goto(`${service.url}/today/paeckchen?lang=de`);
  const served = await targets();
  expect(served).toContain(`${service.url}/daily/paeckchen?lang=de`);

  await page.goto(`${service.url}/?lang=de`);
  await tile(page, "paeckchen").click();

  expect(await targets()).toEqual(served);
});

// These two zones never share a date.
for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the heading and the target are those of the visitor's own date", async ({ page, service }) => {
      const deal = await newPlayer(service).today("paeckchen", { tz: timezoneId });
      await page.goto(`${service.url}/today/paeckchen`);
      await expect.poll(() => dealOn(page)).toEqual(deal);
      await expect(page.locator("time:visible")).toHaveAttribute("datetime", deal.date);
      await expect(tile(page, "paeckchen").locator(".goal:visible")).toHaveText(`Target ${deal.target}`);
    });
  });
}

test("a win starts a streak, gets a page, and is marked in the calendar", async ({
  page,
  service,
  problems,
}) => {
  await page.goto(`${service.url}/today/paeckchen`);
  await expect.poll(() => dealOn(page)).toBeTruthy();
  await expect(page.locator(".streak:visible")).toHaveCount(0);
  const win = await winOnTable(page, (await dealOn(page)).seed);

  await expect(page.getByRole("link", { name: "Open the page of your win" })).toHaveAttribute(
    "href",
    `${service.url}/wins/${win.id}`,
  );
  await expect(tile(page, "paeckchen")).toHaveAccessibleName(/Streak 1 3 stars Won today/);
  await page.goto(service.url);
  await expect(tile(page, "paeckchen")).toHaveAccessibleName(/Streak 1 3 stars Won today/);
  await expect(page.locator(".streak:visible")).toHaveCount(1);

  await page.goto(`${service.url}/daily/paeckchen?month=${win.date.slice(0, 7)}`);
  await expect(page.getByRole("link", { name: /3 stars Won in time/ })).toHaveAttribute(
    "data-date",
    win.date,
  );
  expect(problems).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
});

test.describe("a German browser", () => {
  test.use({ locale: "de-AT" });

  test("gets German, and keeps English once it is chosen", async ({ page, service }) => {
    await page.goto(service.url);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Die Spiele des Tages");
    await expect(page.locator("solitaire-table").getByText("Züge").first()).toBeVisible();

    await page.getByRole("link", { name: "English" }).click();
    await page.getByRole("link", { name: "Deals", exact: true }).click();
    await page.getByLabel("Deal number", { exact: true }).fill("2");
    await page.getByRole("button", { name: "Play" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Spider (1 suit) Deal 2");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
