// Every page shows the present state, without a reload.
import { createClient } from "../../../client/index.js";
import { TIME_LIMIT_MS } from "../../../client/transport.js";
import { addDays, DAY } from "../../../engine/calendar.js";
import { expect, test } from "../support/fixtures.js";
import {
  becomePlayer,
  newPlayer,
  numberedDeals,
  openTable,
  playOnTable,
  scheduledDeals,
  shortestWin,
  streak,
  tile,
  watchDeals,
  winOnTable,
} from "./helpers.js";

const variant = "paeckchen";
const day = (page, date) => page.locator(`a.day[data-date="${date}"]`);
const shelved = (page, number) => page.locator(`.shelf [data-number="${number}"]`);

test.beforeEach(({ context }) => watchDeals(context));

test("the library marks a deal as another tab begins it and wins it", async ({ page, context, service }) => {
  await page.goto(`${service.url}/deals/${variant}`);
  await expect(page.locator(".shelf .mark")).toHaveCount(0);
  const other = await context.newPage();
  await playOnTable(other, (await openTable(other, `${service.url}/deals/${variant}/21`)).seed, 2);
  await expect(shelved(page, 21)).toHaveAccessibleName(/Unfinished/);

  await winOnTable(other, (await openTable(other, `${service.url}/deals/${variant}/22`)).seed);
  await expect(shelved(page, 22)).toHaveAccessibleName(/3 stars Won/);
  await expect(page.locator(".shelf .mark")).toHaveCount(2);
});

test("a change of player changes the streaks and the marks, and a second device sees the first's win", async ({
  page,
  context,
  service,
}) => {
  const secret = crypto.randomUUID();
  const firstDevice = createClient(service.url, { player: secret });
  const { seed } = await firstDevice.today(variant);
  await firstDevice.submitWin({ variant, seed, moves: shortestWin(seed), assisted: true });
  await page.goto(service.url);

  const other = await context.newPage();
  await becomePlayer(other, service.url, secret);
  await expect(tile(page, variant)).toHaveAccessibleName(/1 star Won today/);
  await expect(streak(page)).toHaveText("1");
  await other.goto("about:blank");
  await becomePlayer(other, service.url, crypto.randomUUID());
  await expect(page.locator(".streak, .daily .mark")).toHaveCount(0);
});

test("a request that hangs is given up and said to be so, the last streak stays, and a retry works", async ({
  page,
  service,
}) => {
  await page.clock.install();
  await winOnTable(page, (await openTable(page, `${service.url}/today/${variant}`)).seed);
  await expect(streak(page)).toHaveText("1");
  await page.route("**/v1/players/**", () => {});
  await Promise.all([page.waitForRequest("**/v1/players/**"), openTable(page, service.url)]);
  await page.clock.fastForward(TIME_LIMIT_MS);
  await expect(page.getByText("Your wins and streaks cannot be loaded just now.")).toBeVisible();
  await expect(tile(page, variant)).toHaveAccessibleName(/3 stars Won today/);
  await expect(streak(page)).toHaveText("1");

  await page.unrouteAll({ behavior: "ignoreErrors" });
  await page.locator("#player-notices").getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#player-notices")).toHaveText("");
});

test("the calendar marks a win that waits, and sends it", async ({ page, service }) => {
  await page.route("**/v1/wins", (route) => route.abort());
  const { seed, date } = await openTable(page, `${service.url}/today/${variant}`);
  await Promise.all([page.waitForEvent("requestfailed"), playOnTable(page, seed)]);
  await page.goto(`${service.url}/daily/${variant}`);
  await expect(day(page, date)).toHaveAccessibleName(/Won, not sent yet/);
  await expect(page.locator("#player-notices")).toContainText("One win is waiting");

  await page.unrouteAll();
  await expect(day(page, date)).toHaveAccessibleName(/3 stars in all games, Won in time/);
  await expect(page.locator("#player-notices")).toHaveText("");
});

// Whatever the hour, the date after this zone's is open already.
test.describe("past midnight", () => {
  const timezoneId = "Pacific/Pago_Pago";
  test.use({ timezoneId });

  test("yesterday's win is no longer ticked as today's", async ({ page, service }) => {
    await page.clock.install();
    const { seed, date } = await openTable(page, `${service.url}/today/${variant}`);
    await winOnTable(page, seed);
    await expect(tile(page, variant)).toHaveAccessibleName(/Won today/);

    await page.clock.fastForward(DAY);
    await expect(page.locator("time:visible")).toHaveAttribute("datetime", addDays(date, 1));
    await expect(tile(page, variant)).toHaveAccessibleName("Päckchen face up");
    await expect(streak(page)).toHaveText("1");
  });

  test("the front page and the calendar point to yesterday's unfinished daily", async ({
    page,
    context,
    service,
  }) => {
    await context.clock.install();
    const { seed, date } = await openTable(page, `${service.url}/today/${variant}`);
    await playOnTable(page, seed, 4);
    await expect(tile(page, variant)).toHaveAccessibleName(/Unfinished/);
    const calendar = await context.newPage();
    await calendar.goto(`${service.url}/daily/${variant}?month=${date.slice(0, 7)}`);
    await expect(day(calendar, date)).toHaveAttribute("aria-current", "date");

    await context.clock.fastForward(DAY);
    await expect(day(calendar, date)).not.toHaveAttribute("aria-current");
    await expect(day(calendar, date)).toHaveAccessibleName(/Unfinished/);
    await expect(page.locator("#unfinished a")).toHaveAttribute("href", `/daily/${variant}/${date}`);
  });
});

test("a device whose date is wrong still gets the server's day", async ({ page, service }) => {
  const { date } = await newPlayer(service).today(variant);
  await page.clock.install({ time: Date.now() + DAY });
  await page.goto(service.url);
  await page.locator("[data-card]").first().waitFor();
  await expect(page.locator("time:visible")).toHaveAttribute("datetime", date);
});

test.describe("in New York, on the last evening of a month", () => {
  test.use({ timezoneId: "America/New_York" });

  test("the calendar shows that month", async ({ page, service }) => {
    const month = scheduledDeals(variant)[0].date.slice(0, 7);
    const first = `${addDays(`${month}-28`, 4).slice(0, 7)}-01`;
    const time = Date.parse(`${first}T02:05Z`);
    // The page as the Worker serves it at that moment: with UTC's month, which is the next.
    await page.route(`**/daily/${variant}`, async (route) => {
      const response = await route.fetch({
        url: `${service.url}/daily/${variant}?month=${first.slice(0, 7)}`,
      });
      await route.fulfill({
        response,
        body: (await response.text()).replace(/data-now="\d+"/, `data-now="${time}"`),
      });
    });
    await page.clock.install({ time });
    await page.goto(`${service.url}/daily/${variant}`);
    await expect(page.locator("#calendar")).toHaveAttribute("data-month", month);
  });
});

test("a win kept from another deal gets no link on this one's page", async ({ page, service }) => {
  const [first, second] = numberedDeals(variant).slice(30);
  await page.route("**/v1/wins", (route) => route.abort());
  await openTable(page, `${service.url}/deals/${variant}/${first.number}`);
  await Promise.all([page.waitForEvent("requestfailed"), playOnTable(page, first.seed)]);
  await openTable(page, `${service.url}/deals/${variant}/${second.number}`);

  await Promise.all([page.waitForResponse(/leaderboard/), page.unrouteAll()]);
  await expect(page.locator("#your-win")).toBeHidden();
});
