import { expect, test } from "../support/fixtures.js";
import {
  chooseDaily,
  dealOn,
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
const SCREENS = [
  [360, 640],
  [640, 360],
  [844, 340],
  [1280, 720],
];

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ page }) => watchDeals(page));

test("every card and the toolbar are on the first screen of a page with a table", async ({
  page,
  service,
}) => {
  const { seed } = numberedDeals(variant).at(-20);
  const win = await newPlayer(service).submitWin({
    variant,
    seed,
    moves: shortestWin(seed),
    name: "W".repeat(24),
  });
  const past = scheduledDeals("spider-4")[1].date;

  for (const path of ["/today/spider-2", `/daily/spider-4/${past}`, `/wins/${win.id}`, "/offline"]) {
    await openTable(page, service.url + path);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      const where = `${path} at ${width} by ${height}`;
      await expect(page.locator("solitaire-table"), where).toBeInViewport({ ratio: 0.999 });
      await expect(page.locator('[part~="toolbar"]'), where).toBeInViewport({ ratio: 0.999 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
    }
  }
});

test("on the smallest phone, the front page's table is 360 by 560", async ({ page, service }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openTable(page, `${service.url}/today/spider-1`);
  const { width, height } = await page.locator("solitaire-table").boundingBox();
  expect(width).toBe(360);
  expect(height).toBeGreaterThanOrEqual(559.5);

  await chooseDaily(page, "klondike-3");
  await expect.poll(() => dealOn(page)).toMatchObject({ variant: "klondike-3" });
  const { width: chipWidth, height: chipHeight } = await tile(page, "klondike-3").boundingBox();
  expect(Math.min(chipWidth, chipHeight)).toBeGreaterThanOrEqual(24);

  await page.getByRole("button", { name: "Pages" }).click();
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("My games");
});

for (const [width, height] of [
  [360, 640],
  [1280, 800],
]) {
  test(`the front page shifts no layout at ${width} by ${height}, for a new or a returning player`, async ({
    page,
    service,
  }) => {
    const shifts = () =>
      page.evaluate(async () => {
        await document.fonts.ready;
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer
          .takeRecords()
          .flatMap(({ sources }) => sources)
          .map(({ node, previousRect, currentRect }) =>
            JSON.stringify([node?.outerHTML, previousRect, currentRect]),
          );
      });
    await page.setViewportSize({ width, height });
    // What arrives late is what shifts a page.
    await page.route(/\.(js|woff2)\b|\/v1\//, (route) => setTimeout(() => route.continue(), 150));

    const today = await openTable(page, `${service.url}/today/${variant}`);
    await page.locator("[data-card]").first().waitFor();
    expect(await shifts()).toEqual([]);

    await winOnTable(page, today.seed);
    await playOnTable(page, (await openTable(page, `${service.url}/deals/${variant}/1`)).seed, 3);
    expect(await openTable(page, service.url)).toMatchObject({ seed: today.seed });
    await page.locator(".holder .notice").waitFor();
    expect(await shifts()).toEqual([]);

    await openTable(page, `${service.url}/today/klondike-3`);
    await page.locator("solitaire-table").evaluate((table) => table.play("d"));
    expect(await openTable(page, service.url)).toMatchObject({ variant: "klondike-3" });
    await expect(tile(page, variant)).toHaveAccessibleName(/Won today/);
    await expect(page.locator("#unfinished a")).toHaveCount(1);
    const [brand, badge] = [await page.locator(".brand").boundingBox(), await streak(page).boundingBox()];
    expect(badge.x).toBeGreaterThan(brand.x + brand.width);
    expect(await shifts()).toEqual([]);
  });
}
