import { launchOptions } from "../../../scripts/chromium.js";
import { driver, example, expect, problem, test } from "./fixtures.js";
import { pause } from "./gestures.js";

const SPIDER = example("spider-2");

test("with the API down it says so, and a retry brings the deal", async ({ page, open }) => {
  await page.route("**/v1/**", (route) => route.fulfill(problem(503, "database-down")), { times: 1 });
  await page.route("**/v1/**", (route) => route.abort(), { times: 1 });
  const table = await open("", { until: "error" });
  await expect(table.notice).toContainText("The server cannot be reached.");
  await table.button("Try again").click();
  await expect(table.notice).toContainText("(503)");
  await pause(page);
  await table.button("Try again").click();
  expect(await table.heard("ready")).toMatchObject({ variant: "spider-1" });
  expect((await table.events("error")).map(({ code }) => code)).toEqual(["network-error", "database-down"]);
});

test("with the API down it solves a deal of its own, which survives a reload", async ({ page, open }) => {
  await page.route("**/v1/**", (route) => route.abort());
  const table = await open('variant="spider-2"', { until: "error" });
  await table.button("Play a deal solved here").click();
  const deal = await table.heard("ready");
  expect(deal).toMatchObject({ variant: "spider-2", status: "winnable" });
  await table.call("play", "d");
  expect(await table.reload()).toEqual(deal);
});

test("without even the solver, the local deal is labelled unchecked", async ({ page, open }) => {
  await page.route(/\/(v1|widget)\//, (route) => route.abort());
  const table = await open("", { until: "error" });
  await table.button("Play a deal solved here").click();
  await expect(table.notice).toContainText("This deal is unchecked");
});

test("a seed plays while the server does not answer, and a part that hangs is given up on", async ({
  page,
  open,
}) => {
  await page.route(/\/(v1|widget)\//, () => {});
  const table = await open(SPIDER.attributes, { until: null });
  await table.stock.click();
  await table.button("Hint").click();
  expect(await table.heard("ready")).toMatchObject({ seed: 1, status: "unchecked" });
  await expect(table.notice).toContainText("could not be loaded");
  expect(await table.get("moves")).toBe("d");
});

test("a deal that cannot be had is explained as text, with a way on", async ({ open }) => {
  for (const [attribute, code, message] of [
    ['deal="<b>0</b>"', "invalid-deal", 'deal="<b>0</b>" is not valid'],
    ['deal="2999-01-01"', "not-open", "no deal “2999-01-01”"],
    ['api="/elsewhere"', "bad-response", "(404)"],
  ]) {
    const table = await open(attribute, { until: "error" });
    await expect(table.notice).toContainText(message);
    await expect(table.button("Play a deal solved here")).toBeVisible();
    expect(await table.events("error")).toEqual([{ code, message: expect.any(String) }]);
  }
});

test("after a redeploy has taken a part away, it says so, keeps the game, and can try again", async ({
  page,
  open,
}) => {
  const table = await open(SPIDER.attributes);
  await page.route("**/widget/*", (route) => route.fulfill(problem(404, "not-found")));
  await table.call("play", "d");
  await table.button("Hint").click();
  await expect(table.notice).toContainText("could not be loaded");
  expect(await table.heard("error")).toMatchObject({ code: "part-failed" });
  await expect(table.element.locator(".title")).not.toContainText("assisted");

  await page.unroute("**/widget/*");
  await table.button("Try again").click();
  await table.button("Show the hint").press("Enter");
  await expect(table.notice).toContainText("Play it");
  await table.reload();
  expect(await table.get("moves")).toBe("d");
});

test("a game begun before a redeploy is won and recorded after it", async ({ page, open }) => {
  const table = await open(SPIDER.attributes);
  const panels = page.waitForEvent("requestfinished", (request) => request.url().includes("panels"));
  await table.call("play", SPIDER.tokens[0]);
  await panels;
  await page.route("**/widget/*", (route) => route.abort());
  await table.winBy(SPIDER.moves);
});

test("the daily comes in a time zone that is only an offset, or that the browser cannot name", async ({
  playwright,
  host,
  script,
}) => {
  for (const TZ of ["GMT", "Nowhere/Land"]) {
    const browser = await playwright.chromium.launch({ ...launchOptions(), env: { ...process.env, TZ } });
    const page = await browser.newPage({ timezoneId: undefined });
    await page.goto(host.page(`${script}<solitaire-table></solitaire-table>`));
    const zone = await page.evaluate(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
    await expect(driver(page).element.locator(".title"), `in ${zone}`).toContainText("6 Jan 2027");
    await browser.close();
  }
});
