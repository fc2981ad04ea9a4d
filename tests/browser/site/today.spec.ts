import { GAMES, variantsOf } from "../../../engine/index.js";
import { expect, test } from "../support/fixtures.js";
import {
  dealOn,
  newPlayer,
  openTable,
  playOnTable,
  streak,
  tile,
  watchDeals,
  winOnTable,
} from "./helpers.js";

test.beforeEach(({ page }) => watchDeals(page));

test("a first visit costs two Worker requests, and each further deal one", async ({ page, service }) => {
  const calls = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (request.isNavigationRequest() || pathname.startsWith("/v1/")) calls.push(pathname);
  });
  await page.goto(service.url);

  const variants = GAMES.flatMap(variantsOf);
  for (const variant of variants) {
    if (variant !== variants[0]) await tile(page, variant).click();
    await expect.poll(() => dealOn(page)).toMatchObject({ variant });
    await expect(tile(page, variant)).toHaveAttribute("aria-current", "true");
    await expect(page.locator("[data-card]").first()).toBeVisible();
  }
  expect(calls).toEqual(["/", ...variants.map((variant) => expect.stringContaining(`/v1/daily/${variant}`))]);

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

    test("the heading and the deal are those of the visitor's own date", async ({ page, service }) => {
      const deal = await newPlayer(service).today("paeckchen", { tz: timezoneId });
      await page.goto(`${service.url}/today/paeckchen`);
      await expect.poll(() => dealOn(page)).toEqual(deal);
      await expect(page.locator("time:visible")).toHaveAttribute("datetime", deal.date);
    });
  });
}

test.describe("a zone that is only an offset", () => {
  test.use({ timezoneId: "GMT-08:00" });

  test("has its own day's deal and a streak", async ({ page, service }) => {
    const { seed, date } = await openTable(page, `${service.url}/today/paeckchen`);
    expect(await page.evaluate(() => Intl.DateTimeFormat().resolvedOptions().timeZone)).toBe("-08:00");
    expect(date).toBe("2027-01-05");
    await winOnTable(page, seed);
    await expect(streak(page)).toHaveAccessibleName("A streak of 1 day");
  });
});

test("a win starts a streak and leads to the next game, and the calendar counts it", {
  tag: "@journey",
}, async ({ page, service, problems }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { askedToPersist: true });
  });
  const { seed } = await openTable(page, `${service.url}/today/paeckchen`);
  await expect(streak(page)).toHaveCount(0);
  const win = await winOnTable(page, seed);
  await expect(page.getByRole("link", { name: "Open the page of your win" })).toHaveAttribute(
    "href",
    `${service.url}/wins/${win.id}`,
  );
  await expect(tile(page, "paeckchen")).toHaveAccessibleName(/3 stars Won today/);
  await expect(streak(page)).toHaveAccessibleName("A streak of 1 day");
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);

  await page.locator("solitaire-table").getByRole("button", { name: /^Next/ }).click();
  await expect.poll(() => dealOn(page)).not.toMatchObject({ variant: "paeckchen" });
  const { variant: next } = await dealOn(page);
  await expect(tile(page, next)).toHaveAttribute("aria-current", "true");
  await expect(page).toHaveURL(`${service.url}/today/${next}`);

  await page.getByRole("link", { name: "Calendar", exact: true }).click();
  await expect(page.getByRole("link", { name: /3 stars in all games, Won in time/ })).toHaveAttribute(
    "data-date",
    win.date,
  );
  await expect(page.locator("#medals")).toContainText("3 starsWin 9 more days for bronze.");
  expect(problems).toEqual([]);
  expect(await page.context().cookies()).toEqual([]);
});

test("a returning player starts at the game that they play, unless the address names another", async ({
  page,
  service,
}) => {
  await playOnTable(page, (await openTable(page, `${service.url}/deals/paeckchen/9`)).seed, 2);
  expect(await openTable(page, service.url)).toMatchObject({
    variant: "paeckchen",
    date: expect.any(String),
  });
  await expect(tile(page, "paeckchen")).toHaveAttribute("aria-current", "true");
  await page.goto(`${service.url}/me`);
  await expect(page.getByRole("link", { name: "Calendar" })).toHaveAttribute("href", /\/daily\/paeckchen$/);
  expect(await openTable(page, `${service.url}/today/spider-1`)).toMatchObject({ variant: "spider-1" });
});

test.describe("a German browser", () => {
  test.use({ locale: "de-AT" });

  test("gets German, and keeps English once it is chosen, on later visits too", async ({ page, service }) => {
    await page.goto(service.url);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Die Spiele des Tages");
    await expect(page.locator("solitaire-table").getByText("Züge").first()).toBeVisible();

    await page.getByRole("link", { name: "English" }).click();
    await page.getByRole("link", { name: "Deals", exact: true }).click();
    await page.getByLabel("Deal number", { exact: true }).fill("2");
    await page.getByRole("button", { name: "Play" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Klondike (draw 1) Deal 2");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");

    await page.goto(`${service.url}/me`, { waitUntil: "commit" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("My games");
    await page.goto(`${service.url}/me?lang=fr`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Mes parties");
  });
});
