import { addDays } from "../../../engine/calendar.js";
import { VARIANT_NAMES, VARIANTS } from "../../../engine/index.js";
import { latestDate } from "../../../site/dates.js";
import { expect, test } from "../support/fixtures.js";
import { libraryDeals } from "../support/library.js";
import { dealOn, newPlayer, numberedDeals, scheduledDeals, watchDeals, winOnTable } from "./helpers.js";

function describeDeal({ number, target, par, difficulty }) {
  const goal = target === null ? `Par ${par}` : `Target ${target}`;
  return new RegExp(`^${number}\\s+${goal} ${difficulty}$`, "i");
}

test.beforeEach(({ page }) => watchDeals(page));

for (const variant of VARIANTS) {
  test(`the ${variant} library shows its count, and each deal's target and difficulty`, async ({
    page,
    service,
  }) => {
    const deals = numberedDeals(variant);
    await page.goto(`${service.url}/deals/${variant}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`All ${VARIANT_NAMES[variant]} deals`);
    await expect(page.locator(".eyebrow")).toHaveText(`${deals.length.toLocaleString("en")} deals`);
    await expect(page.locator(".shelf a")).toHaveText(
      (await newPlayer(service).deals(variant, { limit: 100 })).deals.map(describeDeal),
    );
  });
}

test("the pages of a filtered library hold every matching deal once", async ({ page, service }) => {
  await page.goto(`${service.url}/deals/spider-2`);
  await page.getByRole("link", { name: "Hard", exact: true }).click();
  await page.waitForURL(/difficulty=hard/);
  const numbers = await page.locator(".shelf b").allTextContents();
  for (const next = page.locator(".pages [aria-current] + a"); (await next.count()) > 0; ) {
    await page.goto(service.url + (await next.getAttribute("href")));
    numbers.push(...(await page.locator(".shelf b").allTextContents()));
  }
  const hard = numberedDeals("spider-2").filter((deal) => deal.difficulty === "hard");
  expect(numbers.map(Number)).toEqual(hard.map((deal) => deal.number));
});

test("a numbered deal leads to its neighbours, and a random one to a stable link", async ({
  page,
  service,
}) => {
  const deals = numberedDeals("spider-4");
  await page.goto(`${service.url}/deals/spider-4`);
  await page.locator(".shelf a").first().click();
  await page.getByRole("link", { name: "Next" }).click();
  await page.waitForURL("**/deals/spider-4/2");
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "spider-4", seed: deals[1].seed });

  await page.goto(`${service.url}/deals/spider-4/${deals.length}`);
  await expect(page.locator("#neighbours a")).toHaveAttribute("rel", "prev");
  await page.goto(`${service.url}/deals/spider-4/random`);
  await expect(page).toHaveURL(/\/deals\/spider-4\/\d+$/);
});

test("a chosen difficulty holds for Next, Previous and Random deal", async ({ page, service }) => {
  const hard = numberedDeals("spider-2").filter((deal) => deal.difficulty === "hard");
  await page.goto(`${service.url}/deals/spider-2?difficulty=hard`);
  await page.locator(".shelf a").nth(1).click();
  await page.getByRole("link", { name: "Next" }).click();
  await page.waitForURL(`**/spider-2/${hard[2].number}?difficulty=hard`);
  await expect(page.getByRole("link", { name: "Previous" })).toHaveAttribute(
    "href",
    `/deals/spider-2/${hard[1].number}?difficulty=hard`,
  );

  await page.goto(`${service.url}/deals/spider-2?difficulty=hard`);
  const random = await page.getByRole("link", { name: "Random deal" }).getAttribute("href");
  for (let round = 0; round < 12; round++) {
    const [, number] = /(\d+)\?difficulty=hard$/.exec((await page.request.get(service.url + random)).url());
    expect(hard.map((deal) => deal.number)).toContain(Number(number));
  }
});

test("any seed has a page, which says that it is not proven", async ({ page, service }) => {
  await page.goto(`${service.url}/seeds/spider-2/0`);
  await expect(page.locator(".facts")).toHaveText("Not checked");
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "spider-2", seed: 0 });
});

test("a past daily is played from the calendar, and then marked as won later", async ({ page, service }) => {
  const [{ date, seed }] = scheduledDeals("paeckchen");
  const calendar = `${service.url}/daily/paeckchen?month=${date.slice(0, 7)}`;
  await page.goto(calendar);
  await expect(page.getByRole("link", { name: "Previous month" })).toHaveCount(0);
  await page.locator(`[data-date="${date}"]`).click();
  await page.waitForURL(`**/daily/paeckchen/${date}`);
  await expect.poll(() => dealOn(page)).toMatchObject({ seed, date });

  await winOnTable(page, seed);
  await page.goto(calendar);
  await expect(page.getByRole("link", { name: /Won later/ })).toHaveAttribute("data-date", date);
});

test("no page tells an unopened daily from a deal that does not exist", async ({ request, service }) => {
  const date = addDays(latestDate(), 2);
  const seed = scheduledDeals("spider-2").find((deal) => deal.date === date)?.seed ?? 1_234_567_891;
  const read = async (path, name) => {
    const response = await request.get(service.url + path.replace("*", name));
    const timeless = (await response.text()).replace(/data-now="\d+"/, "");
    return { status: response.status(), body: timeless.replaceAll(String(name), "*") };
  };
  const stranger = [seed - 1, seed + 1].find(
    (other) => !libraryDeals("spider-2").some((deal) => deal.seed === other),
  );
  const oembed = `/oembed?url=${service.url}`;

  for (const path of ["/daily/spider-2/*", `${oembed}/daily/spider-2/*`]) {
    expect(await read(path, date)).toEqual({ ...(await read(path, "2999-01-01")), status: 404 });
  }
  for (const path of ["/seeds/spider-2/*", `${oembed}/seeds/spider-2/*`]) {
    expect(await read(path, seed)).toEqual({ ...(await read(path, stranger)), status: 200 });
  }
  for (const path of ["/", "/daily/spider-2?month=*"]) {
    expect((await read(path, date.slice(0, 7))).body).not.toContain(`data-date="*${date.slice(7)}"`);
  }
});

test("a wrong address is a 404 that names the cause", async ({ request, service }) => {
  for (const [path, heading] of [
    ["/no/such/page", "This card is not in the deck"],
    ["/deals/spider-1?page=9999", "This card is not in the deck"],
    ["/deals/spider-1?page=9999999999", "This card is not in the deck"],
    ["/deals/klondike", "No such game"],
    ["/guides/klondike", "No such game"],
    ["/deals/spider-1/0", "No such deal"],
    ["/deals/spider-1/9999999999", "No such deal"],
    ["/deals/spider-1?number=x", "No such deal"],
    ["/seeds/spider-1/4294967296", "No such seed"],
    ["/daily/spider-1/2026-02-30", "No deal on that day"],
    ["/daily/spider-1/archive", "No deal on that day"],
    ["/daily/spider-1?month=2026-13", "No deal on that day"],
    ["/daily/spider-1/2999-01-01", "Not dealt yet"],
    ["/wins/nothing", "No such win"],
    ["/wins/%E0%A4%A", "No such win"],
  ]) {
    const response = await request.get(service.url + path);
    expect.soft(response.status(), path).toBe(404);
    expect.soft(await response.text(), path).toContain(`<h1>${heading}</h1>`);
  }
});

test("shortened and loosely written links arrive", async ({ request, service }) => {
  for (const path of ["/daily", "/deals", "/guides", "/today", "/deals/Päckchen/1/", "/?lang=xx"]) {
    expect((await request.get(service.url + path)).status(), path).toBe(200);
  }
});
